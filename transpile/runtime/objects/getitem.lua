-- x[index]
function getitem(x, index)
  if type(x) == "string" then return (x:byte() == 255 and bytes_index or str_index)(x, plain(index)) end
  local meta = class_of(x)
  if meta.__getitem__ then return meta.__getitem__(x, index) end
  if meta.__sequence then return x[plain(index)] end
  if meta.__kind == "dict" then return dict_getitem(x, index) end
  if meta.__mixed then return getitem(x.value, index) end
  fail(TypeError, "'" .. type_name(x) .. "' object is not subscriptable")
end
