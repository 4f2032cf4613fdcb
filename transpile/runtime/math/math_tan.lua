-- math.tan(x)
function math_tan(x)
  if x - x ~= 0 and x == x then domain_error() end
  return math.tan(x)
end
