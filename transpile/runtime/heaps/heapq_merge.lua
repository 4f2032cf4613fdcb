-- heapq.merge(*iterables, key=, reverse=). Of equal items, that of the earlier iterable comes first.
function heapq_merge(key, reverse, ...)
  local sources, heads, ranks, taken = { ... }, {}, {}, nil
  local function advance(i)
    heads[i] = sources[i]()
    if heads[i] ~= nil and key then ranks[i] = key(unboxed(heads[i])) else ranks[i] = heads[i] end
  end
  return function()
    for i = 1, taken == nil and #sources or 0 do
      sources[i] = iter(sources[i])
      advance(i)
    end
    if taken then advance(taken) end
    taken = false
    for i = 1, #sources do
      if heads[i] ~= nil and (not taken or lt(ranks[reverse and taken or i], ranks[reverse and i or taken])) then
        taken = i
      end
    end
    return heads[taken]
  end
end
