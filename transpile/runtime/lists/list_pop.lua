-- list.pop(index)
function list_pop(items, index)
  local last = items.n - 1
  if last < 0 then fail(IndexError, "pop from empty " .. getmetatable(items).__kind) end
  local value
  if index then
    if index < 0 then index = index + last + 1 end
    if index < 0 or index > last then fail(IndexError, "pop index out of range") end
    value = items[index]
    table.move(items, index + 1, last, index)
  else
    value = items[last]
  end
  items[last] = nil
  items.n = last
  return value
end
