-- A tuple of the arguments.
function tuple_of(...)
  return setmetatable({ [0] = ..., n = select("#", ...), select(2, ...) }, Tuple)
end
