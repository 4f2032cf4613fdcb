-- An iterable's items as separate values.
function spread(iterable)
  local items = sequence_of(iterable)
  return table.unpack(items, 0, items.n - 1)
end
