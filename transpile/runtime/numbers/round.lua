-- round(x) and round(x, digits). Halves go to the even neighbour.
do
  local function to_multiple(x, unit)
    local rest = x % unit
    local down = x - rest
    if rest > unit - rest or rest == unit - rest and down // unit % 2 == 1 then return exact_add(down, unit) end
    return down
  end

  function round(x, digits)
    if type(x) ~= "number" then
      local method = class_of(x).__round__
      if method and digits then return method(x, digits) end
      if method then return method(x) end
      x = plain(x)
    end
    if math.type(x) == "integer" then
      if not digits or digits >= 0 then return x end
      if math.abs(x) <= 10 ^ -digits / 2 then return 0 end
      return to_multiple(x, power(10, -digits))
    end
    if not digits then
      local down = x // 1
      local rest = x - down
      return whole((rest > 0.5 or rest == 0.5 and down % 2 == 1) and down + 1 or down)
    end
    if x - x ~= 0 or digits > 99 then return x end
    if digits >= 0 then return tonumber(("%." .. digits .. "f"):format(x) .. "e0") end
    local unit = 10 ^ -digits
    if math.abs(x) <= unit / 2 then return x * 0 end
    return x < 0 and -to_multiple(-x, unit) or to_multiple(x, unit)
  end
end
