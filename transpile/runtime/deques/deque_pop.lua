-- deque.pop()
function deque_pop(deque)
  local n, slots = deque.n - 1, deque.slots
  if n < 0 then fail(IndexError, "pop from an empty deque") end
  local last = deque.first + n
  local value = slots[last]
  slots[last] = nil
  deque.n, deque.changes = n, deque.changes + 1
  return value
end
