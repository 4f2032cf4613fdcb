-- deque.rotate(steps), by the shorter way round.
function deque_rotate(deque, steps)
  local n = deque.n
  if n < 2 then return end
  steps, deque.changes = (steps or 1) % n, deque.changes + 1
  if steps <= n // 2 then
    for _ = 1, steps do deque_appendleft(deque, deque_pop(deque)) end
  else
    for _ = 1, n - steps do deque_append(deque, deque_popleft(deque)) end
  end
end
