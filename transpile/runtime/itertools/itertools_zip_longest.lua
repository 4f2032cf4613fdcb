-- itertools.zip_longest(*iterables, fillvalue=)
function itertools_zip_longest(fill, ...)
  local sources = { ... }
  for i = 1, #sources do sources[i] = iter(sources[i]) end
  return function()
    local row, found = { n = #sources }, false
    for i = 1, #sources do
      local item = sources[i]()
      if item == nil then row[i - 1] = fill else row[i - 1], found = unboxed(item), true end
    end
    return found and setmetatable(row, Tuple) or nil
  end
end
