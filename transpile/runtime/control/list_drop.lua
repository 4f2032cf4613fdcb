-- items.remove(value), where Lua's == is Python's.
function list_drop(items, value)
  local last = items.n - 1
  for i = 0, last do
    if items[i] == value then
      table.move(items, i + 1, last, i)
      items[last] = nil
      items.n = last
      return
    end
  end
  fail(ValueError, "list.remove(x): x not in list")
end
