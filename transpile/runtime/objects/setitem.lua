-- x[index] = value
function setitem(x, index, value)
  local meta = class_of(x)
  if meta.__setitem__ then
    meta.__setitem__(x, index, value)
  elseif meta.__kind == "list" or meta.__kind == "deque" then
    x[plain(index)] = value
  elseif meta.__kind == "dict" then
    dict_setitem(x, index, value)
  else
    fail(TypeError, "'" .. type_name(x) .. "' object does not support item assignment")
  end
end
