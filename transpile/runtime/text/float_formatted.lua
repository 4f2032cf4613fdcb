-- The digits of a float that is not negative, for a format code in lower case or "".
do
  local function printed(x, code, precision, alternate)
    if precision > 99 then return exact_decimals(x, code, precision) end
    return ("%" .. (alternate and "#." or ".") .. precision .. code):format(x)
  end

  function float_formatted(x, code, precision, alternate)
    if x - x ~= 0 then return float_text(x) end
    if code == "e" or code == "f" then return printed(x, code, precision or 6, alternate) end
    if code == "" and not precision then
      local text = float_text(x)
      return alternate and text:gsub("^(%d)e", "%1.e") or text
    end
    -- Significant digits. With no code, a number in fixed form keeps a digit after its point.
    precision = math.max(precision or 6, 1)
    local digits, suffix = printed(x, "e", precision - 1, alternate):match("^(.*)(e.*)$")
    local exponent = tonumber(suffix:sub(2))
    if exponent >= -4 and exponent < (code == "" and precision - 1 or precision) then
      digits, suffix = printed(x, "f", precision - 1 - exponent, alternate), ""
    end
    if not alternate then
      digits = digits:gsub("(%.%d-)0*$", "%1"):gsub("%.$", (code == "" and suffix == "") and ".0" or "")
    end
    return digits .. suffix
  end
end
