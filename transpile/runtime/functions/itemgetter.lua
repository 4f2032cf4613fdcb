-- operator.itemgetter(*items)
function itemgetter(...)
  local keys = tuple_of(...)
  return function(x)
    if keys.n == 1 then return getitem(x, keys[0]) end
    local found = { n = keys.n }
    for i = 0, keys.n - 1 do found[i] = getitem(x, keys[i]) end
    return setmetatable(found, Tuple)
  end
end
