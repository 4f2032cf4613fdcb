-- A list of the arguments.
function list_of(...)
  return setmetatable({ [0] = ..., n = select("#", ...), select(2, ...) }, List)
end
