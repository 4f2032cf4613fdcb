-- value in items, for a list or tuple.
function list_contains(items, value)
  return list_find(items, value, 0, items.n - 1) ~= nil
end
