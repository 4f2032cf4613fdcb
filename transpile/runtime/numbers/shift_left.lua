-- a << b
function shift_left(a, b)
  if b < 0 then fail(ValueError, "negative shift count") end
  return a << b
end
