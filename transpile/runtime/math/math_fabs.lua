-- math.fabs(x)
function math_fabs(x)
  return math.abs(x * 1.0)
end
