-- del items[start:stop:step]
function delslice(items, start, stop, step)
  local first, count, stride = slice_span(items.n, start, stop, step)
  if count == 0 then return end
  if stride < 0 then first, stride = first + (count - 1) * stride, -stride end
  local span, kept = (count - 1) * stride + 1, { n = 0 }
  for i = 1, stride > 1 and span - 1 or 0 do
    if i % stride ~= 0 then list_append(kept, items[first + i]) end
  end
  list_splice(items, first, span, kept)
end
