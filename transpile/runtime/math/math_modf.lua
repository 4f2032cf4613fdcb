-- math.modf(x)
function math_modf(x)
  if math.abs(x) == math.huge then return tuple_of(math_copysign(0, x), x) end
  local fraction = math.fmod(x * 1.0, 1)
  return tuple_of(fraction, math_copysign(x - fraction, x))
end
