-- Reads a property for a class pattern: ABSENT if that raises AttributeError.
function unless_missing(read, ...)
  local ok, value = attempt(read, ...)
  if ok then return value end
  if not isinstance(value, AttributeError) then raise(value, true) end
  return ABSENT
end
