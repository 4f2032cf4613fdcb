-- sum(iterable, start)
function sum(iterable, start)
  local total = start or 0
  for item in iter(iterable) do total = plus(total, item) end
  return total
end
