-- bytearray.fromhex(text)
function bytearray_fromhex(text)
  return bytearray_from(bytes_fromhex(text))
end
