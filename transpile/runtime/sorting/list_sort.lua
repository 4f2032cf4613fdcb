-- list.sort(key=, reverse=)
function list_sort(items, key, reverse)
  local ordered = sorted(items, key, reverse)
  if items.n ~= ordered.n then fail(ValueError, "list modified during sort") end
  table.move(ordered, 0, ordered.n - 1, 0, items)
end
