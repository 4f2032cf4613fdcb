-- x[start:stop:step]
function getslice(x, start, stop, step)
  x = plain(x)
  if type(x) == "string" then return (x:byte() == 255 and bytes_slice or str_slice)(x, start, stop, step) end
  local meta = class_of(x)
  if meta.__slice then return meta.__slice(x, start, stop, step) end
  if meta.__sequence and meta.__kind ~= "deque" then return list_slice(x, start, stop, step) end
  fail(TypeError, "'" .. type_name(x) .. "' object cannot be sliced")
end
