-- bisect.insort_left(items, x, lo, hi, key=)
function insort_left(items, x, low, high, key)
  insort(false, items, x, low, high, key)
end
