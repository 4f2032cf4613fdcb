-- divmod(a, b)
function divmod(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then
    local answer = overloaded("divmod", a, b)
    if answer ~= NotImplemented then return answer end
    a, b = plain(a), plain(b)
  end
  if b == 0 and math.type(a + b) == "float" then fail(ZeroDivisionError, "float divmod()") end
  return setmetatable({ [0] = floor_divide(a, b), modulo(a, b), n = 2 }, Tuple)
end
