-- heapq.heapreplace(heap, item)
function heapreplace(heap, item)
  if heap.n == 0 then fail(IndexError, "index out of range") end
  local smallest = heap[0]
  heap[0] = item
  heap_sink(heap, 0, lt)
  return smallest
end
