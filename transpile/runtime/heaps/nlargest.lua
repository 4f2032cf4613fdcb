-- heapq.nlargest(n, iterable, key)
function nlargest(n, iterable, key)
  return heap_best(n, iterable, key, true)
end
