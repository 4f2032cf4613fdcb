-- The tuple that a dataclass compares as, or that of some of its fields.
function compared_fields(instance, names)
  names = names or getmetatable(instance).__compared
  if names.check then names.check(instance) end
  local values = { n = #names }
  for i = 1, #names do values[i - 1] = instance[names[i]] end
  return setmetatable(values, Tuple)
end
