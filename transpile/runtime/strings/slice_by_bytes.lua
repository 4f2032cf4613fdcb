-- A slice of a Lua string that has one byte to an item, after `skip` bytes of heading.
function slice_by_bytes(text, skip, start, stop, step)
  local first, count, stride = slice_span(#text - skip, start, stop, step)
  first = first + skip + 1
  if stride == 1 then return text:sub(first, first + count - 1) end
  if stride == -1 then return text:sub(first - count + 1, first):reverse() end
  local picked = {}
  for i = 1, count do
    picked[i] = text:sub(first, first)
    first = first + stride
  end
  return table.concat(picked)
end
