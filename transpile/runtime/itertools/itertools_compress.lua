-- itertools.compress(data, selectors)
function itertools_compress(data, selectors)
  local items, flags = iter(data), iter(selectors)
  return function()
    for item in items do
      local flag = flags()
      if flag == nil then break end
      if truthy(unboxed(flag)) then return item end
    end
    return nil
  end
end
