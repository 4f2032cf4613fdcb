-- deque.copy()
function deque_copy(deque)
  return deque_from(deque, deque.limit)
end
