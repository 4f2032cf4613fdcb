-- math.cos(x)
function math_cos(x)
  if x - x ~= 0 and x == x then domain_error() end
  return math.cos(x)
end
