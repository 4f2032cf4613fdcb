-- math.ldexp(x, exponent), in two steps since the power of two alone may not fit.
function math_ldexp(x, exponent)
  if x == 0 or x - x ~= 0 then return x * 1.0 end
  return unless_overflowed(x * 2 ^ (exponent // 2) * 2 ^ (exponent - exponent // 2), x)
end
