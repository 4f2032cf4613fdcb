-- list.append(value)
function list_append(items, value)
  local n = items.n
  items.n = n + 1
  rawset(items, n, value)
end
