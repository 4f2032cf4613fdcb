-- a ** b
function power(a, b)
  if math.type(a + b) == "integer" and b >= 0 then
    if b == 2 and a > -46341 and a < 46341 then return a * a end
    if a == 2 and b < 31 then return 1 << b end
    local result = 1
    while true do
      if b & 1 == 1 then result = exact_multiply(result, a) end
      b = b >> 1
      if b == 0 then return result end
      a = exact_multiply(a, a)
    end
  end
  local result = a ^ b
  if result - result ~= 0 and a - a == 0 and b - b == 0 then
    if a == 0 then fail(ZeroDivisionError, "0.0 cannot be raised to a negative power") end
    if result ~= result then fail(NotImplementedError, "the result is a complex number, and there are none here") end
    fail(OverflowError, 34, "Numerical result out of range")
  end
  return result
end
