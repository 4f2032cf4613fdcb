-- Integer arithmetic in a checked build. The same sum in floats is never far out, so it shows a wrapped result.
function checked(op, a, b)
  local exact, rough
  if op == "+" then
    exact, rough = a + b, a + 0.0 + b
  elseif op == "-" then
    exact, rough = a - b, a + 0.0 - b
  elseif op == "*" then
    exact, rough = a * b, (a + 0.0) * b
  elseif op == "//" then
    exact, rough = a // b, a / b
  else
    exact, rough = shift_left(a, b), a == 0 and 0 or a * 2.0 ^ b
  end
  if math.type(exact) == "integer" and (exact ~= int32(exact) or math.abs(rough - exact) > 65536) then
    fail(OverflowError, a .. " " .. op .. " " .. b .. " does not fit in 32 bits")
  end
  return exact
end
