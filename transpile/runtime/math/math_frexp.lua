-- math.frexp(x)
function math_frexp(x)
  local exponent = 0
  x = x * 1.0
  if x ~= 0 and x - x == 0 then
    while math.abs(x) >= 1 do x, exponent = x / 2, exponent + 1 end
    while math.abs(x) < 0.5 do x, exponent = x * 2, exponent - 1 end
  end
  return tuple_of(x, exponent)
end
