-- bytearray(...), which takes what bytes(...) takes.
function bytearray_from(source, encoding, errors)
  local values = setmetatable({ n = 0 }, ByteArray)
  if type(source) ~= "table" and type(source) ~= "function" then source = bytes_from(source, encoding, errors) end
  bytearray_extend(values, source)
  return values
end
