-- The work of nsmallest and nlargest. It takes CPython's steps, since they decide how objects that tie
-- come out: a heap of (rank, arrival, item) whose top is the worst item kept so far.
function heap_best(n, iterable, key, largest)
  local meta = class_of(iterable)
  local is_sized = type(iterable) == "string" or meta.__sequence or meta.__keyed or meta.__len__
  if n <= 0 then return list_of() end
  if n == 1 then
    local best = extreme("", largest and gt or lt, key, NONE, iterable)
    return best == NONE and list_of() or list_of(best)
  end
  if is_sized and n >= len(iterable) then return sorted(iterable, key, largest) end
  local heap, arrival, before = list_of(), 0, largest and lt or lt_swapped
  for item in iter(iterable) do
    local rank = unboxed(item)
    if key then rank = key(rank) end
    arrival = arrival + (largest and -1 or 1)
    if heap.n < n then
      list_append(heap, tuple_of(rank, arrival, unboxed(item)))
      if heap.n == n then heapify(heap, before) end
    elseif before(heap[0][0], rank) then
      heap[0] = tuple_of(rank, arrival, unboxed(item))
      heap_sink(heap, 0, before)
    end
  end
  if heap.n < n then heapify(heap, before) end
  heap = sorted(heap, nil, largest)
  for i = 0, heap.n - 1 do heap[i] = heap[i][2] end
  return heap
end
