-- itertools.starmap(function, iterable)
function itertools_starmap(transform, iterable)
  local rows = iter(iterable)
  return function()
    local row = rows()
    if row == nil then return nil end
    return boxed(transform(spread(row)))
  end
end
