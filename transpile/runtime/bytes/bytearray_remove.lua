-- bytearray.remove(value)
function bytearray_remove(values, value)
  list_pop(values, list_find(values, byte_value(value), 0, values.n - 1) or fail(ValueError, "value not found in bytearray"))
end
