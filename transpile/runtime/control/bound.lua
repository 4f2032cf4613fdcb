-- Reads a variable that may not have been assigned.
function bound(value, name, kind)
  if value ~= ABSENT then return value end
  if kind == NameError then fail(kind, "name '" .. name .. "' is not defined") end
  fail(kind, "cannot access local variable '" .. name .. "' where it is not associated with a value")
end
