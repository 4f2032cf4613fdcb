-- itertools.permutations(iterable, r). The indices not in use stay in rising order behind
-- those that are, so the next tuple swaps the last index that can grow with the first larger one behind it.
function itertools_permutations(iterable, r)
  local pool, pools, indices = items_of(iterable), {}, {}
  local n = pool.n
  r = r or n
  if r < 0 then fail(ValueError, "r must be non-negative") end
  for i = 1, r do pools[i] = pool end
  for i = 1, n do indices[i] = i - 1 end
  return picks(pools, indices, r <= n, function()
    for i = r, 1, -1 do
      for j = i + 1, n do
        if indices[j] > indices[i] then
          indices[i], indices[j] = indices[j], indices[i]
          return true
        end
      end
      table.insert(indices, (table.remove(indices, i)))
    end
  end)
end
