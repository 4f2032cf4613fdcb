-- items[start:stop:step] = iterable
function setslice(items, start, stop, step, iterable)
  local others = items_of(iterable)
  local check = getmetatable(items).__check_item
  for i = 0, check and others.n - 1 or -1 do others[i] = check(others[i]) end
  local first, count, stride = slice_span(items.n, start, stop, step)
  if stride == 1 then return list_splice(items, first, count, others) end
  if others.n ~= count then
    local message = "attempt to assign %s of size %d to extended slice of size %d"
    fail(ValueError, message:format(check and "bytes" or "sequence", others.n, count))
  end
  for i = 0, count - 1 do rawset(items, first + i * stride, others[i]) end
end
