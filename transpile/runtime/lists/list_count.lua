-- items.count(value) for a list, tuple, deque or range.
function list_count(items, value)
  local count, kind = 0, value == value and type(value)
  for i = 0, items.n - 1 do
    local item = items[i]
    if item == value or (kind == "table" or type(item) ~= kind) and same(item, value) then count = count + 1 end
  end
  return count
end
