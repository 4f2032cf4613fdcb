-- heapq.nsmallest(n, iterable, key)
function nsmallest(n, iterable, key)
  return n > 0 and list_slice(sorted(iterable, key), 0, n) or list_of()
end
