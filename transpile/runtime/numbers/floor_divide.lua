-- a // b. Floats go by the exact remainder, so that 1 // 0.1 is 9.0.
function floor_divide(a, b)
  if math.type(a + b) == "integer" then
    if b == 0 then fail(ZeroDivisionError, "integer division or modulo by zero") end
    return b == -1 and exact_multiply(a, b) or a // b
  end
  if b == 0 then fail(ZeroDivisionError, "float floor division by zero") end
  local rest = math.fmod(a, b)
  local quotient = (a - rest) / b
  if rest ~= 0 and (b < 0) ~= (rest < 0) then quotient = quotient - 1 end
  if quotient == 0 then return a / b * 0 end -- a zero with the sign of the true quotient
  local floored = quotient // 1
  return quotient - floored > 0.5 and floored + 1 or floored
end
