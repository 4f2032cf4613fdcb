-- math.asin(x)
function math_asin(x)
  if x < -1 or x > 1 then domain_error() end
  return math.asin(x)
end
