-- math.remainder(x, y)
function math_remainder(x, y)
  local size, unit = math.abs(x * 1.0), math.abs(y)
  local rest = math_fmod(size, unit)
  if rest > unit - rest or rest == unit - rest and math.fmod(size, unit * 2.0) > unit then rest = rest - unit end
  return math_copysign(1, x) * rest
end
