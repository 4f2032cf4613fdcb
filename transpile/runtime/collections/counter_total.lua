-- Counter.total()
function counter_total(counter)
  local total = 0
  for count in dict_each_value(counter) do total = exact_add(total, count) end
  return total
end
