-- Checks that a value is an int that fits in a byte.
function byte_value(value)
  if type(value) ~= "number" then value = plain(value) end
  if value < 0 or value > 255 then fail(ValueError, "byte must be in range(0, 256)") end
  return value
end
