-- math.pow(x, y)
function math_pow(x, y)
  local result = x ^ y
  if x - x ~= 0 or y - y ~= 0 then return result end
  if result ~= result or x == 0 and y < 0 then domain_error() end
  return unless_overflowed(result, x)
end
