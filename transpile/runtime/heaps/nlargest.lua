-- heapq.nlargest(n, iterable, key)
function nlargest(n, iterable, key)
  return n > 0 and list_slice(sorted(iterable, key, true), 0, n) or list_of()
end
