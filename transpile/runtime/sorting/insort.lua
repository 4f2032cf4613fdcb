-- Inserts x among sorted items: before those equal to it, or after them.
function insort(after, items, x, low, high, key)
  local rank = x
  if key then rank = key(x) end
  local insert = kind_of(items) == "deque" and deque_insert or list_insert
  insert(items, bisect(after, items, rank, low, high, key), x)
end
