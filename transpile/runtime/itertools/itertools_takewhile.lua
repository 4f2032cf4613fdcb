-- itertools.takewhile(predicate, iterable)
function itertools_takewhile(test, iterable)
  local items = iter(iterable)
  return function()
    local item = items and items()
    if item ~= nil and truthy(test(unboxed(item))) then return item end
    items = nil
    return nil
  end
end
