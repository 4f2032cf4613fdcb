-- deque.append(value)
function deque_append(deque, value)
  local n = deque.n
  deque.slots[deque.first + n] = value
  deque.n, deque.changes = n + 1, deque.changes + 1
  if n == deque.limit then deque_popleft(deque) end
end
