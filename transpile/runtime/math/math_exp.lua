-- math.exp(x)
function math_exp(x)
  return unless_overflowed(math.exp(x), x)
end
