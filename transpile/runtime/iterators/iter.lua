-- iter(x): something to call for each item, boxed, which gives nil at the end.
function iter(x)
  local kind = type(x)
  if kind == "function" then return x end
  if kind == "string" then return x:byte() == 255 and bytes_iter(x) or str_iter(x) end
  local meta = class_of(x)
  if meta.__iter__ then return meta.__iter__(x) end
  if meta.__sequence then return list_iter(x) end
  if meta.__keyed then
    local entries = dict_walk(x)
    return function() return (entries()) end
  end
  if meta.__call then return x end
  if meta.__mixed and type(x.value) == "string" then return str_iter(x.value) end
  if kind == "table" and rawget(x, "__members") then return list_iter(x.__members) end
  fail(TypeError, "'" .. type_name(x) .. "' object is not iterable")
end
