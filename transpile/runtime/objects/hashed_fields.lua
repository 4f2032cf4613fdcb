-- The tuple that a dataclass hashes as.
function hashed_fields(instance)
  local names = getmetatable(instance).__hashed
  return compared_fields(instance, names ~= true and names)
end
