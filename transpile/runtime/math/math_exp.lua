-- math.exp(x)
function math_exp(x)
  return in_range(math.exp(x), x)
end
