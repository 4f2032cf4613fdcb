-- math.acos(x)
function math_acos(x)
  if x < -1 or x > 1 then domain_error() end
  return math.acos(x)
end
