-- heapq.heapify(heap)
function heapify(heap)
  for position = heap.n // 2 - 1, 0, -1 do heap_sink(heap, position) end
end
