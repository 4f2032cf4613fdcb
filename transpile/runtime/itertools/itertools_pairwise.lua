-- itertools.pairwise(iterable)
function itertools_pairwise(iterable)
  local items, latest = iter(iterable), nil
  return function()
    local earlier = latest
    if earlier == nil then earlier = items() end
    if earlier == nil then return nil end
    latest = items()
    if latest == nil then return nil end
    return pair(earlier, latest)
  end
end
