-- sum(items), for a list of ints.
function list_total(items)
  local total = 0
  for i = 0, items.n - 1 do total = total + items[i] end
  return total
end
