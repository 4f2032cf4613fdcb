-- items.index(value), where Lua's == is Python's.
function list_position(items, value)
  for i = 0, items.n - 1 do
    if items[i] == value then return i end
  end
  not_in_sequence(items, value)
end
