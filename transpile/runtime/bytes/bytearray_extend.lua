-- bytearray.extend(iterable)
function bytearray_extend(values, iterable)
  local added = items_of(iterable)
  for i = 0, type(iterable) == "string" and -1 or added.n - 1 do added[i] = byte_value(added[i]) end
  list_splice(values, values.n, 0, added)
end
