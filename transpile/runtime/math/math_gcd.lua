-- math.gcd(*integers)
function math_gcd(a, b, ...)
  a, b = a or 0, b or 0
  while b ~= 0 do a, b = b, a % b end
  if ... then return math_gcd(a, ...) end
  return a < 0 and exact_multiply(a, -1) or a
end
