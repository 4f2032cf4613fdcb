-- "%.Nf" and "%.Ne" for more places than Lua's format takes. A float is a whole number times a power of two,
-- so its digits come from doubling, or from multiplying by five and moving the point.
do
  local function multiply(digits, factor, carry)
    for i = 1, #digits do
      carry = digits[i] * factor + carry
      digits[i], carry = carry % 10, carry // 10
    end
    if carry > 0 then digits[#digits + 1] = carry end
  end

  -- All the digits, the least first, and how many of them come after the point.
  local function expansion(x)
    local digits, exponent = {}, 0
    while x >= 1 do x, exponent = x / 2, exponent + 1 end
    while x > 0 do
      x, exponent = x * 2, exponent - 1
      multiply(digits, 2, x >= 1 and 1 or 0)
      x = x % 1
    end
    for _ = 1, math.abs(exponent) do multiply(digits, exponent > 0 and 2 or 5, 0) end
    return digits, math.max(-exponent, 0)
  end

  -- As text, without the `dropped` least, and with halves rounded to even.
  local function rounded(digits, dropped)
    local text = table.concat(digits):reverse()
    if dropped <= 0 then return text .. ("0"):rep(-dropped) end
    local rest = (("0"):rep(dropped) .. text):sub(-dropped):gsub("0+$", "")
    local kept = table.move(digits, dropped + 1, #digits, 1, {})
    if rest > "5" or (rest == "5" and (kept[1] or 0) % 2 == 1) then multiply(kept, 1, 1) end
    return table.concat(kept):reverse()
  end

  function exact_decimals(x, code, places)
    local digits, after = expansion(x)
    local text = rounded(digits, code == "f" and after - places or #digits - 1 - places)
    text = ("0"):rep(places + 1 - #text) .. text
    if code == "f" then return text:sub(1, -places - 1) .. "." .. text:sub(-places) end
    local exponent = x == 0 and 0 or #digits - after - 2 + #text - places
    return ("%s.%se%+03d"):format(text:sub(1, 1), text:sub(2, places + 1), exponent)
  end
end
