-- deque.appendleft(value)
function deque_appendleft(deque, value)
  local n, first = deque.n, deque.first - 1
  deque.slots[first] = value
  deque.first, deque.n, deque.changes = first, n + 1, deque.changes + 1
  if n == deque.limit then deque_pop(deque) end
end
