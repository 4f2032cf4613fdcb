-- heapq.heappushpop(heap, item)
function heappushpop(heap, item)
  if heap.n > 0 and lt(heap[0], item) then return heapreplace(heap, item) end
  return item
end
