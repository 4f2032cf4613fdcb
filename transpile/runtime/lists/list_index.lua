-- items.index(value, start, stop) for a list, tuple, deque or range.
function list_index(items, value, start, stop)
  local first, count = slice_span(items.n, start, stop)
  return list_find(items, value, first, first + count - 1) or not_in_sequence(items, value)
end
