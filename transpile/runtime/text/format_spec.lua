-- A format specification taken apart, or nil if it is not one. Each is parsed once.
do
  local parsed = setmetatable({}, { __mode = "v" })

  local function parse(text)
    local fill, align, rest = text:match("^(" .. CHARACTER .. ")([<>=^])(.*)$")
    if not fill then align, rest = text:match("^([<>=^]?)(.*)$") end
    local sign, no_minus_zero, alternate, zero, width, group, tail =
      rest:match("^([-+ ]?)(z?)(#?)(0?)(%d*)([,_]?)(.*)$")
    if group ~= "" and tail:find(group == "," and "^_" or "^,") then
      fail(ValueError, "Cannot specify both ',' and '_'.")
    end
    local precision, code = tail:match("^%.(%d*)(.*)$")
    if precision == "" then fail(ValueError, "Format specifier missing precision") end
    code = code or tail
    if str_len(code) > 1 then return nil end
    return {
      fill = fill or zero == "0" and "0" or " ",
      align = align ~= "" and align,
      zero = zero == "0" and not fill,
      sign = sign,
      no_minus_zero = no_minus_zero == "z",
      alternate = alternate == "#",
      width = tonumber(width) or 0,
      group = group ~= "" and group,
      precision = precision and tonumber(precision),
      code = code,
    }
  end

  function format_spec(text)
    local spec = parsed[text] or parse(text)
    parsed[text] = spec
    return spec
  end
end
