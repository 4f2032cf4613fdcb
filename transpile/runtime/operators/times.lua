-- a * b
function times(a, b)
  if type(a) == "number" and type(b) == "number" then return exact_multiply(a, b) end
  local answer = overloaded("mul", a, b)
  if answer ~= NotImplemented then return answer end
  local x, y = plain(a), plain(b)
  if type(x) == "number" then x, y = y, x end
  if type(x) == "number" then return exact_multiply(x, y) end
  local kind = kind_of(x)
  if kind_of(y) == "int" then
    if kind == "str" then return str_repeat(x, y) end
    if kind == "bytes" then return "\xFF" .. x:sub(2):rep(y) end
    if kind == "list" or kind == "tuple" or kind == "bytearray" then return list_repeat(x, y) end
  end
  if type(x) == "string" or kind == "list" or kind == "tuple" or kind == "bytearray" then
    fail(TypeError, "can't multiply sequence by non-int of type '" .. type_name(y) .. "'")
  end
  unsupported("*", a, b)
end
