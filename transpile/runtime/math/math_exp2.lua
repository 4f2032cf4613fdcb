-- math.exp2(x)
function math_exp2(x)
  return in_range(2 ^ x, x)
end
