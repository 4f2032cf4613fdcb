-- The int equal to a number that has no fraction.
function whole(x)
  local exact = math.tointeger(x)
  if exact then return exact end
  if x ~= x then fail(ValueError, "cannot convert float NaN to integer") end
  if x - x ~= 0 then fail(OverflowError, "cannot convert float infinity to integer") end
  too_large()
end
