-- heapq.heappush(heap, item)
function heappush(heap, item)
  list_append(heap, item)
  heap_rise(heap, 0, heap.n - 1, lt)
end
