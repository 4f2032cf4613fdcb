-- heapq.heapify(heap). `before` is the heap's order where that is not `<`.
function heapify(heap, before)
  for position = heap.n // 2 - 1, 0, -1 do heap_sink(heap, position, before or lt) end
end
