-- list.insert(index, value)
function list_insert(items, index, value)
  local n = items.n
  if index < 0 then index = index < -n and 0 or index + n elseif index > n then index = n end
  items.n = n + 1
  table.move(items, index, n - 1, index + 1)
  rawset(items, index, value)
end
