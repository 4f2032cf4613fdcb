-- b < a: the order of a heap that keeps its largest item on top.
function lt_swapped(a, b)
  return lt(b, a)
end
