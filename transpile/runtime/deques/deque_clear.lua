-- deque.clear()
function deque_clear(deque)
  if deque.n > 0 then deque.slots, deque.n, deque.changes = {}, 0, deque.changes + 1 end
end
