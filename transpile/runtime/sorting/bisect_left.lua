-- bisect.bisect_left(items, x, lo, hi, key=)
function bisect_left(items, x, low, high, key)
  return bisect(false, items, x, low, high, key)
end
