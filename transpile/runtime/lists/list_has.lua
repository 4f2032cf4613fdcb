-- value in items, where Lua's == is Python's.
function list_has(items, value)
  for i = 0, items.n - 1 do
    if items[i] == value then return true end
  end
  return false
end
