-- float(text)
function float_parse(text)
  local sign, body = numeral(text):match("^([+-]?)(.*)$")
  local value
  if body == "inf" or body == "infinity" then
    value = math.huge
  elseif body == "nan" then
    value = own_nan(math.abs(math.huge * 0))
  elseif not (body:find("%f[_%d]_") or body:find("__") or body:find("_%f[^_%d]")) then
    body = body:gsub("_", "")
    if body:find("^[%d.]+$") then body = body .. "e0" end
    value = body:find("^[%d.]+e[+-]?%d+$") and tonumber(body)
  end
  if not value then fail(ValueError, "could not convert string to float: " .. str_repr(text)) end
  return sign == "-" and -value or value
end
