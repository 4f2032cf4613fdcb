-- items.count(value), where Lua's == is Python's.
function list_tally(items, value)
  local count = 0
  for i = 0, items.n - 1 do
    if items[i] == value then count = count + 1 end
  end
  return count
end
