-- math.fsum(iterable), by Shewchuk's method: the exact sum is kept as floats that do not overlap.
function math_fsum(iterable)
  local parts, count, special = {}, 0, 0.0
  for item in iter(iterable) do
    local x = real(item) * 1.0
    if x - x ~= 0 then
      if x == -special then fail(ValueError, "-inf + inf in fsum") end
      special = special + x
    else
      local kept = 0
      for i = 1, count do
        local y = parts[i]
        if math.abs(x) < math.abs(y) then x, y = y, x end
        local high = x + y
        local low = y - (high - x)
        if low ~= 0 then parts[kept + 1], kept = low, kept + 1 end
        x = high
      end
      if x - x ~= 0 then fail(OverflowError, "intermediate overflow in fsum") end
      if x ~= 0 then parts[kept + 1], kept = x, kept + 1 end
      count = kept
    end
  end
  if special ~= 0 or count == 0 then return special end
  local total, low = parts[count], 0
  while count > 1 and low == 0 do
    count = count - 1
    local before = total
    total = before + parts[count]
    low = parts[count] - (total - before)
  end
  -- What is left may tip a result that lies exactly between two floats.
  local tips = count > 1 and low ~= 0 and (low < 0) == (parts[count - 1] < 0)
  return tips and total + low * 2 - total == low * 2 and total + low * 2 or total
end
