-- An iterator over a dict or set that gives each key and its value, both boxed.
function dict_walk(dict, backwards)
  local order, is_ordered = dict[ORDER], getmetatable(dict).__name == "OrderedDict"
  local size, step, i = order.n, backwards and -1 or 1, backwards and #order + 1 or order.skipped or 0
  local left, moves = size, order.moves
  return function()
    if not i or (is_ordered and left == 0) then return nil end
    if order.n ~= size or order.moves ~= moves then dict_resized(dict) end
    local key
    repeat
      i = i + step
      key = order[i]
    until key ~= false
    left = left - 1
    if key and left < 0 then dict_rekeyed() end
    if key then return dict_original(dict, key), dict[key] end
    i = nil
    return nil
  end
end
