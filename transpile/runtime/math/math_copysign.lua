-- math.copysign(x, y)
function math_copysign(x, y)
  local size = math.abs(x * 1.0)
  return (y < 0 or 1 / y < 0) and -size or size
end
