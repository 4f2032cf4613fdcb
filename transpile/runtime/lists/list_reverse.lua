-- list.reverse()
function list_reverse(items)
  local last = items.n - 1
  for i = 0, (last - 1) // 2 do
    items[i], items[last - i] = items[last - i], items[i]
  end
end
