-- math.copysign(x, y). Only its bits tell the sign of a zero or a NaN.
function math_copysign(x, y)
  local size = math.abs(x * 1.0)
  return string.pack(">n", y):byte() >= 128 and -size or size
end
