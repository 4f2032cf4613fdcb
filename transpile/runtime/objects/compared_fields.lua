-- The tuple that a dataclass compares and hashes as.
function compared_fields(instance)
  local names = getmetatable(instance).__compared
  if names.check then names.check(instance) end
  local values = { n = #names }
  for i = 1, #names do values[i - 1] = instance[names[i]] end
  return setmetatable(values, Tuple)
end
