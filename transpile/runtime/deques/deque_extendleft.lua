-- deque.extendleft(iterable)
function deque_extendleft(deque, iterable)
  for item in iter(iterable == deque and list_from(deque) or iterable) do deque_appendleft(deque, unboxed(item)) end
end
