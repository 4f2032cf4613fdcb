-- list.extend(iterable)
function list_extend(items, iterable)
  local meta = class_of(iterable)
  if meta.__sequence and not meta.__iter__ then
    local own, n, added = getmetatable(items), items.n, iterable.n
    setmetatable(items, nil)
    table.move(iterable, 0, added - 1, n, items).n = n + added
    setmetatable(items, own)
  else
    for item in iter(iterable) do list_append(items, unboxed(item)) end
  end
end
