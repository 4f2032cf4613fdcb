-- separator.join(iterable)
function bytes_join(separator, iterable)
  local items, parts = sequence_of(iterable), {}
  for i = 1, items.n do parts[i] = raw_bytes(items[i - 1]) end
  return bytes_like(separator, table.concat(parts, raw_bytes(separator)))
end
