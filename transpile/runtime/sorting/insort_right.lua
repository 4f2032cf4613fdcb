-- bisect.insort_right(items, x, lo, hi, key=)
function insort_right(items, x, low, high, key)
  insort(true, items, x, low, high, key)
end
