-- a % b
function modulo(a, b)
  if math.type(a + b) == "integer" then
    if b == 0 then fail(ZeroDivisionError, "integer modulo by zero") end
    return a % b
  end
  if b == 0 then fail(ZeroDivisionError, "float modulo") end
  local rest = math.fmod(a, b)
  if rest == 0 then return 0.0 / b end -- a zero with the divisor's sign
  return (b < 0) ~= (rest < 0) and rest + b or rest
end
