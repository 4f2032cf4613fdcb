-- An iterator over a list or tuple. It sees items that are added on the way.
function list_iter(items)
  local following = 0
  return function()
    local i = following
    if i >= items.n then
      following = math.maxinteger
      return nil
    end
    following = i + 1
    local item = items[i]
    if item == nil then return NONE end
    return item
  end
end
