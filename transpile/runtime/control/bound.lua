-- Reads a variable that may not have been assigned.
function bound(value, name, kind)
  if value == ABSENT then unbound(name, kind) end
  return value
end
