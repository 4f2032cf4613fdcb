-- map(function, *iterables)
function map(transform, iterable, ...)
  if ... ~= nil then return itertools_starmap(transform, zip(nil, iterable, ...)) end
  local items = iter(iterable)
  return function()
    local item = items()
    if item == nil then return nil end
    if item == NONE then item = nil end
    item = transform(item)
    if item == nil then return NONE end
    return item
  end
end
