-- math.isfinite(x)
function math_isfinite(x)
  return x - x == 0
end
