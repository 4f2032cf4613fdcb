-- a > b
function gt(a, b)
  if type(a) == "number" and type(b) == "number" then return a > b end
  return compare(">", a, b)
end
