-- filter(function, iterable)
function filter(test, iterable)
  local items = iter(iterable)
  test = test or truthy
  return function()
    for item in items do
      if truthy(test(unboxed(item))) then return item end
    end
    return nil
  end
end
