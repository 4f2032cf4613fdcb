-- math.isnan(x)
function math_isnan(x)
  return x ~= x
end
