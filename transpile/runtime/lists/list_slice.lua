-- items[start:stop:step] for a list or tuple.
function list_slice(items, start, stop, step)
  local first, count, stride = slice_span(items.n, start, stop, step)
  if count == items.n and stride == 1 and getmetatable(items) == Tuple then return items end
  local part = { n = count }
  if stride == 1 then
    table.move(items, first, first + count - 1, 0, part)
  else
    for i = 0, count - 1 do part[i] = items[first + i * stride] end
  end
  return list_like(items, part)
end
