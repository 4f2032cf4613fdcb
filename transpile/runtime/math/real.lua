-- The number that a function of `math` takes a value for.
function real(x)
  if type(x) == "number" then return x end
  local method = class_of(x).__float__
  if method then return method(x) * 1.0 end
  return plain(x)
end
