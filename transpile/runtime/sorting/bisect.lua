-- Where x belongs among sorted items: before those equal to it, or after them.
function bisect(after, items, x, low, high, key)
  low = low or 0
  if low < 0 then fail(ValueError, "lo must be non-negative") end
  local is_plain = class_of(items).__sequence
  if not high or high == -1 then high = is_plain and items.n or len(items) end
  while low < high do
    local middle = (low + high) >> 1
    local item
    if is_plain then item = items[middle] else item = getitem(items, middle) end
    if key then item = key(item) end
    if after and not lt(x, item) or not after and lt(item, x) then low = middle + 1 else high = middle end
  end
  return low
end
