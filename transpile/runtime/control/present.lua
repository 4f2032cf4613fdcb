-- Reads a field that may not have been assigned, and cannot be None.
function present(owner, name)
  local value = owner[name]
  if value ~= nil then return value end
  local kind = rawget(owner, "__class") and "type object '%s'" or "'%s' object"
  fail(AttributeError, kind:format(owner.__name) .. " has no attribute '" .. name .. "'")
end
