-- Reads a byteorder argument.
function is_big_endian(byteorder)
  if byteorder == "little" then return false end
  return byteorder == nil or byteorder == "big" or fail(ValueError, "byteorder must be either 'little' or 'big'")
end
