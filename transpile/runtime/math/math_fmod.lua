-- math.fmod(x, y)
function math_fmod(x, y)
  local rest = math.fmod(x * 1.0, y)
  if rest ~= rest and x == x and y == y then domain_error() end
  return rest
end
