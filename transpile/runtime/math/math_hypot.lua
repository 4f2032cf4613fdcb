-- math.hypot(*coordinates). It carries the rounding errors of the squares along and corrects the root
-- for them, as CPython does, so the last digit agrees.
do
  local splitter = string.packsize("n") == 4 and 4097 or 134217729

  local function square(x)
    local spread_out = x * splitter
    local high = spread_out - (spread_out - x)
    local low, rounded = x - high, x * x
    return rounded, high * high - rounded + 2 * high * low + low * low
  end

  function math_hypot(...)
    local values, largest, has_nan = { ... }, 0.0, false
    for i = 1, #values do
      values[i] = math.abs(values[i] * 1.0)
      largest, has_nan = math.max(largest, values[i]), has_nan or values[i] ~= values[i]
    end
    if largest == math.huge then return largest end
    if has_nan then return math.huge * 0 end
    if largest == 0 then return largest end
    local scale, total, lost = 2 ^ (math.log(largest, 2) // 1), 0.0, 0.0
    for i = 1, #values do
      local rounded, rest = square(values[i] / scale)
      local larger, smaller = math.max(total, rounded), math.min(total, rounded)
      total = larger + smaller
      lost = lost + rest + (smaller - (total - larger))
    end
    local root = math.sqrt(total)
    local rounded, rest = square(root)
    return (root + (total - rounded + (lost - rest)) / (2 * root)) * scale
  end
end
