-- heapq.nsmallest(n, iterable, key)
function nsmallest(n, iterable, key)
  return heap_best(n, iterable, key, false)
end
