-- bisect.bisect_right(items, x, lo, hi, key=)
function bisect_right(items, x, low, high, key)
  return bisect(true, items, x, low, high, key)
end
