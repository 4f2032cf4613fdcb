-- math.exp2(x)
function math_exp2(x)
  return unless_overflowed(2 ^ x, x)
end
