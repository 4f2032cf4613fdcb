-- A value for a field that its class has too. None is an absent field, and could not hide the class's value.
function not_none(value, name)
  if value == nil then fail(NotImplementedError, "None cannot hide the value that a class gives " .. name) end
  return value
end
