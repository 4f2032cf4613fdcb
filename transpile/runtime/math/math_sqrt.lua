-- math.sqrt(x)
function math_sqrt(x)
  if x < 0 then domain_error() end
  return math.sqrt(x)
end
