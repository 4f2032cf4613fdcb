-- Raises for a field that is missing.
function no_attribute(owner, name)
  local kind = rawget(owner, "__class") and "type object '%s'" or "'%s' object"
  fail(AttributeError, kind:format(owner.__name) .. " has no attribute '" .. name .. "'")
end
