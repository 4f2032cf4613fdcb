-- enumerate(iterable, start)
function enumerate(iterable, start)
  local items, index = iter(iterable), (start or 0) - 1
  return function()
    local item = items()
    if item == nil then return nil end
    index = index + 1
    return pair(index, item)
  end
end
