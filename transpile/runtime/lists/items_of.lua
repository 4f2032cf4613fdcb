-- A new table of an iterable's items, laid out as a list but with no metatable.
function items_of(iterable)
  local meta = class_of(iterable)
  if meta.__sequence and not meta.__iter__ then
    return table.move(iterable, 0, iterable.n - 1, 0, { n = iterable.n })
  end
  if meta.__kind == "range" then
    local items, start, step = { n = iterable.n }, iterable.start, iterable.step
    for i = 0, items.n - 1 do items[i] = start + i * step end
    return items
  end
  local items, n = {}, 0
  for item in iter(iterable) do
    if item ~= NONE then items[n] = item end
    n = n + 1
  end
  items.n = n
  return items
end
