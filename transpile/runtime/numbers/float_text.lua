-- repr() of a number.
function float_text(x)
  if math.type(x) == "integer" then return tostring(x) end
  if x - x ~= 0 then return x ~= x and "nan" or x > 0 and "inf" or "-inf" end
  if x == 0 then return 1 / x < 0 and "-0.0" or "0.0" end
  local sign = x < 0 and "-" or ""
  local digits, exponent = float_digits(math.abs(x))
  if exponent < -4 or exponent > 15 then
    return ("%s%s%s%se%+03d"):format(sign, digits:sub(1, 1), #digits > 1 and "." or "", digits:sub(2), exponent)
  end
  if exponent < 0 then return sign .. "0." .. ("0"):rep(-exponent - 1) .. digits end
  digits = digits .. ("0"):rep(exponent + 2 - #digits)
  return sign .. digits:sub(1, exponent + 1) .. "." .. digits:sub(exponent + 2)
end
