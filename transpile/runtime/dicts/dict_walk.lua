-- An iterator over a dict or set that gives each key and its value, both boxed.
function dict_walk(dict, backwards)
  local order = dict[ORDER]
  local size, step, i = order.n, backwards and -1 or 1, backwards and #order + 1 or order.skipped or 0
  return function()
    if not i then return nil end
    if order.n ~= size then dict_resized(dict) end
    local key
    repeat
      i = i + step
      key = order[i]
    until key ~= false
    if key then return dict_original(dict, key), dict[key] end
    i = nil
    return nil
  end
end
