-- reversed(x)
function reversed(x)
  local meta = class_of(x)
  if meta.__reversed__ then return meta.__reversed__(x) end
  if meta.__keyed then
    local entries = dict_walk(x, true)
    return function() return (entries()) end
  end
  if type(plain(x)) == "string" then x = items_of(x) end
  x = rawget(x, "__members") or x
  local get = meta.__getitem__
  local i = get and sized(meta.__len__(x)) or x.n
  return function()
    if i == 0 or not get and i > x.n then
      i = 0
      return nil
    end
    i = i - 1
    if get then return boxed(get(x, i)) end
    return boxed(x[i])
  end
end
