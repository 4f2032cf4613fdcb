-- Sinks the item at a position to a leaf and lets it rise again, which gives CPython's own arrangement.
function heap_sink(heap, top, before)
  local item, position, last = heap[top], top, heap.n - 1
  local child = top * 2 + 1
  while child <= last do
    if child < last and not before(heap[child], heap[child + 1]) then child = child + 1 end
    heap[position], position = heap[child], child
    child = child * 2 + 1
  end
  heap[position] = item
  heap_rise(heap, top, position, before)
end
