-- enumerate(iterable, start)
function enumerate(iterable, start)
  local items, offset = iter(iterable), -1
  return function()
    local item = items()
    if item == nil then return nil end
    offset = offset + 1
    return pair(start and exact_add(start, offset) or offset, item)
  end
end
