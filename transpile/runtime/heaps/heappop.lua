-- heapq.heappop(heap)
function heappop(heap)
  local last = heap.n - 1
  if last < 0 then fail(IndexError, "index out of range") end
  local smallest = heap[0]
  heap[0] = heap[last]
  heap[last], heap.n = nil, last
  if last > 1 then heap_sink(heap, 0, lt) end
  return smallest
end
