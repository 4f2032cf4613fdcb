-- deque.insert(index, value)
function deque_insert(deque, index, value)
  if deque.n == deque.limit then fail(IndexError, "deque already at its maximum size") end
  index = slice_span(deque.n, index)
  deque_append(deque, nil)
  table.move(deque, index, deque.n - 2, index + 1)[index] = value
end
