-- The tuple that a dataclass compares and hashes as.
function compared_fields(instance)
  local names = getmetatable(instance).__compared
  local values = { n = #names }
  for i = 1, #names do values[i - 1] = instance[names[i]] end
  return setmetatable(values, Tuple)
end
