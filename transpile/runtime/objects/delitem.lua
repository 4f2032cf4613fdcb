-- del x[index]
function delitem(x, index)
  local meta = class_of(x)
  if meta.__delitem__ then
    meta.__delitem__(x, index)
  elseif meta.__kind == "list" or meta.__kind == "bytearray" then
    index = plain(index)
    if index >= x.n or index < -x.n then
      fail(IndexError, (meta.__kind == "list" and "list assignment" or "bytearray") .. " index out of range")
    end
    list_pop(x, index)
  elseif meta.__kind == "dict" then
    dict_delitem(x, index)
  else
    fail(TypeError, "'" .. type_name(x) .. "' object doesn't support item deletion")
  end
end
