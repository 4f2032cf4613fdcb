-- Picks of r items whose indices rise by at least `gap`: 1 for combinations, 0 with replacement.
function rising_picks(iterable, r, gap)
  local pool, pools, indices = items_of(iterable), {}, {}
  if r < 0 then fail(ValueError, "r must be non-negative") end
  for i = 1, r do pools[i], indices[i] = pool, (i - 1) * gap end
  return picks(pools, indices, r == 0 or indices[r] < pool.n, function()
    for i = r, 1, -1 do
      if indices[i] + (r - i) * gap < pool.n - 1 then
        indices[i] = indices[i] + 1
        for j = i + 1, r do indices[j] = indices[j - 1] + gap end
        return true
      end
    end
  end)
end
