-- a >> b. Lua's own shift fills with zeros, and Python's with the sign.
function shift_right(a, b)
  if b < 0 then fail(ValueError, "negative shift count") end
  if a < 0 then return ~(~a >> b) end
  return a >> b
end
