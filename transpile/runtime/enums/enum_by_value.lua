-- Color(value)
function enum_by_value(owner, value)
  if class_of(value) == owner then return value end
  return enum_find(owner, value)
    or fail(ValueError, repr(value) .. " is not a valid " .. (rawget(owner, "__qualname") or owner.__name))
end
