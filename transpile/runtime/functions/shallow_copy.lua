-- copy.copy(x)
function shallow_copy(x)
  if type(x) == "userdata" then return sdk_copy(x) end
  if type(x) == "function" then return function_copy(x) end
  local meta = class_of(x)
  local kind = meta.__kind
  if meta.__copy__ then return meta.__copy__(x) end
  if kind == "list" or kind == "bytearray" then return list_copy(x) end
  if kind == "deque" then return deque_copy(x) end
  if kind == "dict" or kind == "set" then return dict_copy(x) end
  if kind == "generator" or meta.__view then fail(TypeError, "cannot pickle '" .. kind .. "' object") end
  if not meta.__name or kind == "enum" then return x end
  local copy = {}
  for name, value in next, x do copy[name] = value end
  return setmetatable(copy, meta)
end
