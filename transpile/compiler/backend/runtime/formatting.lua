-- format(), str.format() and the % operator.

-- format(x, spec)
function format(x, spec)
  local meta, kind = class_of(x), kind_of(x)
  if type(spec) == "table" then spec = spec.value end -- a member of a StrEnum
  if meta.__format__ then return meta.__format__(x, spec or "") end
  if meta.__mixed and not meta.__str__ then return format(x.value, spec) end
  if not spec or spec == "" then return str(x) end
  if meta.__mixed then return format_simple(x.value, spec) end
  if kind == "enum" then return format_simple(str(x), spec) end
  if kind == "int" or kind == "float" or kind == "str" or kind == "bool" then return format_simple(x, spec) end
  fail(TypeError, "unsupported format string passed to " .. type_name(x) .. ".__format__")
end

-- format(x, text) for a number, a bool or a str.
do
  local function format_str(x, spec, name)
    if spec.code ~= "" and spec.code ~= "s" then unknown_format_code(spec.code, name) end
    local refused = spec.sign == " " and "Space"
      or spec.sign ~= "" and "Sign"
      or spec.no_minus_zero and "Negative zero coercion (z)"
      or spec.alternate and "Alternate form (#)"
      or spec.align == "=" and "'=' alignment"
    if refused then fail(ValueError, refused .. " not allowed in string format specifier") end
    if spec.precision then x = str_slice(x, 0, spec.precision) end
    return aligned("", x, spec.width, spec.align or "<", spec.fill)
  end

  function format_simple(x, text)
    if text == "" then
      if type(x) == "boolean" then return x and "True" or "False" end
      return type(x) == "string" and x or float_text(x)
    end
    if math.type(x) == "integer" and text:find("^0?[1-9]?d$") then return ("%" .. text):format(x) end
    if math.type(x) == "float" and x == x and text:find("^%.%df$") then return ("%" .. text):format(x) end
    local name = kind_of(x)
    local spec = format_spec(text)
      or fail(ValueError, "Invalid format specifier '" .. text .. "' for object of type '" .. name .. "'")
    if spec.group then
      local code = spec.code == "" and name == "str" and "s" or spec.code
      if not code:find(spec.group == "_" and "^[deEfFgG%%boxX]?$" or "^[deEfFgG%%]?$") then
        fail(ValueError, "Cannot specify '" .. spec.group .. "' with '" .. code .. "'.")
      end
    end
    return (name == "str" and format_str or format_number)(plain(x), spec, name)
  end
end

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
    if #width > 19 or #(precision or "") > 19 then fail(ValueError, "Too many decimal digits in format string") end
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
    if math.type(x) ~= "float" and (bases[code] or code == "c") then
      if spec.precision then fail(ValueError, "Precision not allowed in integer format specifier") end
      if spec.no_minus_zero then
        fail(ValueError, "Negative zero coercion (z) not allowed in integer format specifier")
      end
      base = bases[code] or 10
      text = code == "c" and character(x, spec) or int_digits(x, base)
      if spec.alternate and base ~= 10 then prefix = "0" .. code end
    elseif code:find("^[eEfFgGn%%]?$") then
      local size = size_to_format(x)
      if code == "%" then
        text = float_formatted(size_to_format(exact_multiply(size, 100)), "f", spec.precision, spec.alternate) .. "%"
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

-- A number's magnitude, for a float's format. An int that may have more digits than a float stays an int,
-- rounded to the 53 bits of CPython's floats.
function size_to_format(x)
  if math.type(x) == "float" or x < 100000 and x > -100000 then return math.abs(x * 1.0) end
  local top, exponent = Large.ratio(exact_abs(x), 1, 53)
  if int_bit_length(top) + exponent > 1024 then fail(OverflowError, "int too large to convert to float") end
  return exponent < 0 and exact_abs(x) or shift_left(top, exponent)
end

-- The digits of such a magnitude, for a format code in lower case or "".
do
  local function printed(x, code, precision, alternate)
    if precision > 99 or math.type(x) ~= "float" then
      return (exact_decimals(x, code, precision):gsub("%.%f[e\0]", alternate and "." or ""))
    end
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

-- "%.Nf" and "%.Ne" of an int, or for more places than Lua's format takes. A float is a whole number times a
-- power of two, so its digits come from doubling, or from multiplying by five and moving the point.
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
    if math.type(x) ~= "float" then
      for digit in tostring(x):reverse():gmatch(".") do digits[#digits + 1] = tonumber(digit) end
      return digits, 0
    end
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
    if code == "f" then return text:sub(1, #text - places) .. "." .. text:sub(#text - places + 1) end
    local exponent = x == 0 and 0 or #digits - after - 2 + #text - places
    return ("%s.%se%+03d"):format(text:sub(1, 1), text:sub(2, places + 1), exponent)
  end
end

-- Pads a text to a width. With "=" the padding goes between a number's sign and its digits.
function aligned(sign, text, width, align, fill)
  local spare = width - #sign - str_len(text)
  if spare <= 0 then return sign .. text end
  if align == ">" then return fill:rep(spare) .. sign .. text end
  if align == "=" then return sign .. fill:rep(spare) .. text end
  if align == "<" then return sign .. text .. fill:rep(spare) end
  return fill:rep(spare // 2) .. sign .. text .. fill:rep(spare - spare // 2)
end

-- Raises the error of a format code that a type does not have.
function unknown_format_code(code, name)
  if not code:find("^[!-\127]") then code = ("\\x%x"):format(ord(code)) end
  fail(ValueError, "Unknown format code '" .. code .. "' for object of type '" .. name .. "'")
end

-- str.format(*values)
function str_format(template, ...)
  return fill_template(template, tuple_of(...))
end

-- str.format_map(mapping)
function str_format_map(template, mapping)
  return fill_template(template, nil, mapping)
end

-- The work of str.format: `values` is a tuple, and `named` a mapping or nil.
do
  local conversions = { r = repr, s = str, a = ascii }

  local function attribute(value, name)
    local meta = class_of(value)
    for i, field in ipairs(meta.__fields or {}) do
      if field == name then return value[i - 1] end
    end
    local found = nil
    if meta.__name and not meta.__sequence then found = value[name] end
    if found == nil or type(found) == "function" then
      not_implemented("a template can only name fields that hold a value: use an f-string for ." .. name)
    end
    return found
  end

  local function argument(first, state)
    if first:find("%D") then return getitem(state.named or dict_new(), first) end
    local is_automatic = first == ""
    if state.is_automatic == not is_automatic then
      local modes = { [true] = "automatic field numbering", [false] = "manual field specification" }
      fail(ValueError, "cannot switch from " .. modes[not is_automatic] .. " to " .. modes[is_automatic])
    end
    local index = tonumber(first) or state.used
    state.is_automatic, state.used = is_automatic, state.used + 1
    if not state.values then fail(ValueError, "Format string contains positional fields") end
    if index >= state.values.n then
      fail(IndexError, "Replacement index " .. index .. " out of range for positional args tuple")
    end
    return state.values[index]
  end

  local fill

  local function replacement(field, state)
    local first, rest = field:match("^([^.[!:]*)(.*)$")
    local value = argument(first, state)
    while rest:find("^[.[]") do
      local name, after = rest:match("^%.([^.[!:]*)(.*)$")
      if name then
        value, rest = attribute(value, name), after
      else
        name, rest = rest:match("^%[(.-)%](.*)$")
        if not name then fail(ValueError, "expected '}' before end of string") end
        value = getitem(value, name:find("^%d+$") and tonumber(name) or name)
      end
    end
    local letter, after = rest:match("^!(.)(.*)$")
    if not (after or rest):find("^:") and (after or rest) ~= "" then
      fail(ValueError, "expected ':' after conversion specifier")
    end
    if letter then
      value = (conversions[letter] or fail(ValueError, "Unknown conversion specifier " .. letter))(value)
    end
    return format(value, fill((after or rest):sub(2), state))
  end

  function fill(template, state)
    local parts, from = {}, 1
    while true do
      local position, _, brace = template:find("([{}])", from)
      if not position then return table.concat(parts) .. template:sub(from) end
      local before, field = template:sub(from, position - 1), template:match("^%b{}", position)
      if template:sub(position + 1, position + 1) == brace then
        parts[#parts + 1], from = before .. brace, position + 2
      elseif field then
        parts[#parts + 1], from = before .. replacement(field:sub(2, -2), state), position + #field
      elseif brace == "}" or position == #template then
        fail(ValueError, "Single '" .. brace .. "' encountered in format string")
      elseif template:find(":", position) then
        fail(ValueError, "unmatched '{' in format spec")
      else
        fail(ValueError, "expected '}' before end of string")
      end
    end
  end

  function fill_template(template, values, named)
    return fill(template, { values = values, named = named, used = 0 })
  end
end

-- template % values
do
  local conversions = { s = str, r = repr, a = ascii }

  local function number_text(value, code, flags, precision)
    local x, is_alternate = plain(value), flags:find("#") ~= nil
    if code:find("[eEfFgG]") then
      if not is_number(x) and class_of(x).__float__ then x = x:__float__() end
      if not is_number(x) then fail(TypeError, "must be real number, not " .. type_name(value)) end
      local text = float_formatted(size_to_format(x), code:lower(), precision, is_alternate)
      return x < 0 or 1 / x < 0, "", text
    end
    local base = code == "o" and 8 or code:lower() == "x" and 16 or 10
    if base == 10 and class_of(x).__int__ then x = plain(x:__int__()) end
    if not is_number(x) or base ~= 10 and math.type(x) == "float" then
      local wanted = base == 10 and "a real number" or "an integer"
      fail(TypeError, "%" .. code .. " format: " .. wanted .. " is required, not " .. type_name(value))
    end
    x = truncated(x)
    local digits = int_digits(x, base)
    return x < 0, is_alternate and base ~= 10 and "0" .. code or "", ("0"):rep((precision or 0) - #digits) .. digits
  end

  local function check_character(value, limit, shown)
    local x = plain(value)
    if kind_of(x) == "int" and (x < 0 or x >= limit) then
      fail(OverflowError, "%c arg not in range(" .. shown .. ")")
    end
  end

  local function converted(value, code, flags, width, precision)
    local align = flags:find("-", 1, true) and "<" or ">"
    if conversions[code] then
      return aligned("", str_slice(conversions[code](value), 0, precision), width, align, " ")
    end
    if code == "c" then
      check_character(value, 0x110000, "0x110000")
      local text = kind_of(plain(value)) == "int" and chr(plain(value)) or plain(value)
      if kind_of(text) ~= "str" or str_len(text) ~= 1 then fail(TypeError, "%c requires int or char") end
      return aligned("", text, width, align, " ")
    end
    local is_negative, prefix, text = number_text(value, code, flags, precision)
    local sign = (is_negative and "-" or flags:match("%+") or flags:match(" ") or "") .. prefix
    if code:find("[EFGX]") then text = text:upper() end
    if align == ">" and flags:find("0") then return aligned(sign, text, width, "=", "0") end
    return aligned(sign, text, width, align, " ")
  end

  -- Bytes are formatted as the text that has a character for each.
  local function widened(data)
    return (raw_bytes(data):gsub("[\128-\255]", function(byte) return utf8.char(byte:byte()) end))
  end

  local function narrowed(text)
    return "\xFF" .. text:gsub(WIDE_CHARACTER, function(character) return string.char(ord(character)) end)
  end

  local function for_bytes(value, code)
    local is_data = kind_of(value) == "bytes" or kind_of(value) == "bytearray"
    if code == "s" or code == "b" then
      if not is_data then
        local message = "%b requires a bytes-like object, or an object that implements __bytes__, not '"
        value = (class_of(value).__bytes__ or fail(TypeError, message .. type_name(value) .. "'"))(value)
      end
      return widened(value), "s"
    end
    if code == "c" then
      check_character(value, 256, "256")
      return widened(plain(value)), code
    end
    return value, code == "r" and "a" or code
  end

  function percent_format(template, values)
    local is_bytes = template:byte() == 255
    if is_bytes then template = widened(template) end
    local kind = kind_of(values)
    local items, used, parts, from = kind == "tuple" and values or tuple_of(values), 0, {}, 1
    local function take()
      if used == items.n then fail(TypeError, "not enough arguments for format string") end
      used = used + 1
      return items[used - 1]
    end
    for position in template:gmatch("()%%") do
      if position >= from then
        local key = template:match("^%b()", position + 1) or ""
        local flags, width, point, precision, code, following =
          template:match("^([-+ #0]*)(%*?%d*)(%.?)(%*?%d*)[hlL]?(.?)()", position + 1 + #key)
        parts[#parts + 1], from = template:sub(from, position - 1), following
        if code == "" then fail(ValueError, "incomplete format") end
        if code == "%" and following == position + 2 then
          parts[#parts + 1] = "%"
        else
          if key ~= "" then
            key = key:sub(2, -2)
            items, used = tuple_of(getitem(values, is_bytes and narrowed(key) or key)), 0
          end
          width = width == "*" and machine_word(plain(take())) or tonumber(width) or 0
          precision = point == "." and math.max(precision == "*" and plain(take()) or tonumber(precision) or 0, 0) or nil
          local value = take()
          if is_bytes then value, code = for_bytes(value, code) end
          if not code:find("[sracdiuoxXeEfFgG]") then
            local message = "unsupported format character '%s' (0x%x) at index %d"
            fail(ValueError, message:format(code, code:byte(), str_len(template:sub(1, following - 2))))
          end
          parts[#parts + 1] = converted(value, code, width < 0 and flags .. "-" or flags, math.max(width, -width), precision)
        end
      end
    end
    if used < items.n and kind ~= "dict" and kind ~= "list" then
      fail(TypeError, "not all arguments converted during " .. (is_bytes and "bytes" or "string") .. " formatting")
    end
    local text = table.concat(parts) .. template:sub(from)
    return is_bytes and narrowed(text) or text
  end
end
