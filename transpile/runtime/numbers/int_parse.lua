-- int(text, base)
do
  local prefixes = { ["0x"] = 16, ["0o"] = 8, ["0b"] = 2 }

  local function parse(text, base)
    local sign, digits = text:match("^([+-]?)([0-9a-z][0-9a-z_]*)$")
    if not digits or digits:find("__", 1, true) or digits:find("_$") then return nil end
    local named = prefixes[digits:sub(1, 2)]
    if named and (base == 0 or base == named) then
      base, digits = named, digits:sub(3)
    elseif base == 0 then
      if digits:find("^0.*[1-9]") then return nil end
      base = 10
    end
    digits = digits:gsub("_", "")
    if not tonumber(digits, base) then return nil end
    local value, unit = 0, sign == "-" and -1 or 1
    for digit in digits:gmatch(".") do
      value = exact_add(exact_multiply(value, base), unit * tonumber(digit, base))
    end
    return value
  end

  function int_parse(text, base)
    if base == 10 and #text < 10 and text:find("^%-?[0-9]+$") then return tonumber(text) end
    if base ~= 0 and (base < 2 or base > 36) then fail(ValueError, "int() base must be >= 2 and <= 36, or 0") end
    return parse(numeral(text), base)
      or fail(ValueError, "invalid literal for int() with base " .. base .. ": " .. str_slice(str_repr(text), 0, 200))
  end
end
