-- bytearray.insert(index, value)
function bytearray_insert(values, index, value)
  list_insert(values, index, byte_value(value))
end
