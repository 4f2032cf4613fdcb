-- a + b
function plus(a, b)
  if type(a) == "number" and type(b) == "number" then return exact_add(a, b) end
  local answer = overloaded("add", a, b)
  if answer ~= NotImplemented then return answer end
  local x, y = plain(a), plain(b)
  if type(x) == "number" and type(y) == "number" then return exact_add(x, y) end
  local kind = kind_of(x)
  if kind == kind_of(y) then
    if kind == "str" then return x .. y end
    if kind == "bytes" then return bytes_concat(x, y) end
    if kind == "list" or kind == "tuple" then return list_concat(x, y) end
  end
  unsupported("+", a, b)
end
