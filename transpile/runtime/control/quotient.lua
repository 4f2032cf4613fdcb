-- a / b of two integers, rounded down (-1), towards zero (0) or up (1).
function quotient(a, b, direction)
  if b == 0 then fail(ZeroDivisionError, "division by zero") end
  local down = a // b
  if a % b == 0 or direction < 0 or (direction == 0 and down >= 0) then return down end
  return down + 1
end
