-- a op= b. Gives the value to store, which is a itself where a changes in place.
function inplace(op, a, b)
  local meta = class_of(a)
  local method, kind = meta["__i" .. operator_names[op] .. "__"], meta.__kind
  if method then
    local answer = method(a, b)
    if answer ~= NotImplemented then return answer end
  end
  if kind == "list" and op == "+" then
    list_extend(a, b)
  elseif (kind == "list" or kind == "bytearray") and op == "*" then
    list_splice(a, 0, a.n, list_repeat(a, plain(b)))
  elseif kind == "dict" and op == "|" then
    dict_update(a, b)
  elseif kind == "set" and class_of(b).__view then
    return binary(op, a, b)
  elseif kind == "set" and op == "|" then
    set_update(a, b)
  elseif kind == "set" and op == "-" then
    set_difference_update(a, b)
  elseif kind == "set" then
    dict_become(a, binary(op, a, b))
  else
    return binary(op, a, b)
  end
  return a
end
