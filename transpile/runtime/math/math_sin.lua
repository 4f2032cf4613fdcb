-- math.sin(x)
function math_sin(x)
  if x - x ~= 0 and x == x then domain_error() end
  return math.sin(x)
end
