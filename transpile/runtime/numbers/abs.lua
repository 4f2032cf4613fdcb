-- abs(x)
function abs(x)
  if type(x) ~= "number" then
    local method = class_of(x).__abs__
    if method then return method(x) end
    x = plain(x)
  end
  x = math.abs(x)
  if x < 0 then too_large() end
  return x
end
