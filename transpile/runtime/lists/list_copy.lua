-- list.copy()
function list_copy(items)
  return list_like(items, table.move(items, 0, items.n - 1, 0, { n = items.n }))
end
