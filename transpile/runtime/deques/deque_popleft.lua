-- deque.popleft()
function deque_popleft(deque)
  local n, slots, first = deque.n, deque.slots, deque.first
  if n == 0 then fail(IndexError, "pop from an empty deque") end
  local value = slots[first]
  slots[first] = nil
  deque.first, deque.n, deque.changes = first + 1, n - 1, deque.changes + 1
  return value
end
