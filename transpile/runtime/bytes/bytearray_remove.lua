-- bytearray.remove(value)
function bytearray_remove(values, value)
  local index = list_find(values, byte_value(value), 0, values.n - 1)
  list_pop(values, index or fail(ValueError, "value not found in bytearray"))
end
