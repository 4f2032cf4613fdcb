-- An iterator of tuples, of which item i is `pools[i][indices[i]]`. `advance` steps the indices on to
-- the next tuple and says whether there is one; `exists` says whether there is a first.
function picks(pools, indices, exists, advance)
  local size, started = #pools, false
  return function()
    if started and exists then exists = advance() end
    started = true
    if not exists then return nil end
    local row = { n = size }
    for i = 1, size do row[i - 1] = pools[i][indices[i]] end
    return setmetatable(row, Tuple)
  end
end
