-- Reads a field that may not have been assigned, and cannot be None.
function present(owner, name)
  local value = owner[name]
  if value == nil then
    fail(AttributeError, "'" .. getmetatable(owner).__name .. "' object has no attribute '" .. name .. "'")
  end
  return value
end
