-- The content of a bytes or bytearray, or of one byte given as an int, as a bare Lua string.
function raw_bytes(data)
  if type(data) == "number" then return string.char(byte_value(data)) end
  return (type(data) == "string" and data or bytes_of(data)):sub(2)
end
