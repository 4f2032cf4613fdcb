-- heapq.merge(*iterables, key=, reverse=), by a heap of (rank, source's place, item, source).
function heapq_merge(key, reverse, ...)
  local iterables, before, heap = { ... }, reverse and lt_swapped or lt, nil
  local function entry(place, source, is_alone)
    local item = source()
    if item == nil then return nil end
    local rank = unboxed(item)
    if key and not is_alone then rank = key(rank) end
    return tuple_of(rank, place, item, source)
  end
  return function()
    if not heap then
      heap = list_of()
      for i = 1, #iterables do
        local first = entry(reverse and -i or i, iter(iterables[i]))
        if first then list_append(heap, first) end
      end
      heapify(heap, before)
    elseif heap.n > 0 then
      local following = entry(heap[0][1], heap[0][3], heap.n == 1) or list_pop(heap)
      if heap.n > 0 then
        heap[0] = following
        heap_sink(heap, 0, before)
      end
    end
    if heap.n == 0 then return nil end
    return heap[0][2]
  end
end
