-- deque.maxlen
function deque_maxlen(deque)
  return deque.limit or nil
end
