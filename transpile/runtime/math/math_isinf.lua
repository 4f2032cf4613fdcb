-- math.isinf(x)
function math_isinf(x)
  return math.abs(x) == math.huge
end
