-- itertools.product(*iterables, repeat=)
function itertools_product(repeats, ...)
  local given, pools, indices, exists = { ... }, {}, {}, true
  if repeats and repeats < 0 then fail(ValueError, "repeat argument cannot be negative") end
  for i = 1, #given * (repeats or 1) do
    pools[i], indices[i] = pools[i - #given] or items_of(given[i]), 0
    exists = exists and pools[i].n > 0
  end
  return picks(pools, indices, exists, function()
    for i = #pools, 1, -1 do
      indices[i] = (indices[i] + 1) % pools[i].n
      if indices[i] > 0 then return true end
    end
  end)
end
