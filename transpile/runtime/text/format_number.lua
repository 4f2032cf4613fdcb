-- A number as a parsed format specification asks. `name` is its type's, for errors.
do
  local bases = { [""] = 10, d = 10, n = 10, b = 2, o = 8, x = 16, X = 16 }

  local function grouped(digits, separator, size, width)
    local text = digits:reverse():gsub(("."):rep(size), "%0" .. separator):gsub(separator .. "$", "")
    while #text < width do
      text = text .. (#text % (size + 1) == size and separator or "") .. "0"
    end
    return text:reverse()
  end

  local function character(x, spec)
    if spec.sign ~= "" then fail(ValueError, "Sign not allowed with integer format specifier 'c'") end
    if spec.alternate then fail(ValueError, "Alternate form (#) not allowed with integer format specifier 'c'") end
    if x < 0 or x > 0x10FFFF then fail(OverflowError, "%c arg not in range(0x110000)") end
    return utf8.char(x)
  end

  function format_number(x, spec, name)
    local code, base, prefix, is_negative, text = spec.code, 10, "", x < 0, nil
    if math.type(x) == "integer" and (bases[code] or code == "c") then
      if spec.precision then fail(ValueError, "Precision not allowed in integer format specifier") end
      if spec.no_minus_zero then
        fail(ValueError, "Negative zero coercion (z) not allowed in integer format specifier")
      end
      base = bases[code] or 10
      text = code == "c" and character(x, spec) or int_digits(x, base)
      if spec.alternate and base ~= 10 then prefix = "0" .. code end
    elseif code:find("^[eEfFgGn%%]?$") then
      local size = math.abs(x * 1.0)
      if code == "%" then
        text = float_formatted(size * 100, "f", spec.precision, spec.alternate) .. "%"
      else
        text = float_formatted(size, code:lower(), spec.precision, spec.alternate)
      end
      is_negative = (is_negative or 1 / x < 0) and not (spec.no_minus_zero and not text:find("^[0.]*[1-9i]"))
    else
      unknown_format_code(code, name)
    end
    if code:find("[EFGX]") then text = text:upper() end
    local sign = (is_negative and "-" or spec.sign == "-" and "" or spec.sign) .. prefix
    local align = spec.align or spec.zero and "=" or ">"
    local digits, rest = text:match(base == 16 and "^(%x+)(.*)$" or "^(%d+)(.*)$")
    if spec.group and digits then
      local width = align == "=" and spec.fill == "0" and spec.width - #sign - #rest or 0
      text = grouped(digits, spec.group, base == 10 and 3 or 4, width) .. rest
    end
    return aligned(sign, text, spec.width, align, spec.fill)
  end
end
