-- bytearray.append(value)
function bytearray_append(values, value)
  list_append(values, byte_value(value))
end
