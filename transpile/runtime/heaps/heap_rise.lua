-- Moves the item at a position up towards `top` until its parent is no larger.
function heap_rise(heap, top, position, before)
  local item = heap[position]
  while position > top do
    local above = (position - 1) >> 1
    local parent = heap[above]
    if not before(item, parent) then break end
    heap[position], position = parent, above
  end
  heap[position] = item
end
