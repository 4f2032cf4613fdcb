-- deque.extend(iterable)
function deque_extend(deque, iterable)
  for item in iter(iterable == deque and list_from(deque) or iterable) do deque_append(deque, unboxed(item)) end
end
