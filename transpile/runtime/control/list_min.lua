-- min(items), where Lua's < is Python's.
function list_min(items)
  if items.n == 0 then fail(ValueError, "min() arg is an empty sequence") end
  local best = items[0]
  for i = 1, items.n - 1 do
    local item = items[i]
    if item < best then best = item end
  end
  return best
end
