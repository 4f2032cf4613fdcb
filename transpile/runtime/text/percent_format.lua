-- template % values
do
  local conversions = { s = str, r = repr, a = ascii }

  local function number_text(value, code, flags, precision)
    local x, is_alternate = plain(value), flags:find("#") ~= nil
    if code:find("[eEfFgG]") then
      if class_of(x).__float__ then x = x:__float__() end
      if type(x) ~= "number" then fail(TypeError, "must be real number, not " .. type_name(value)) end
      local text = float_formatted(math.abs(x * 1.0), code:lower(), precision, is_alternate)
      return x < 0 or 1 / x < 0, "", text
    end
    local base = code == "o" and 8 or code:lower() == "x" and 16 or 10
    if base == 10 and class_of(x).__int__ then x = plain(x:__int__()) end
    if type(x) ~= "number" or base ~= 10 and math.type(x) == "float" then
      local wanted = base == 10 and "a real number" or "an integer"
      fail(TypeError, "%" .. code .. " format: " .. wanted .. " is required, not " .. type_name(value))
    end
    x = whole(x < 0 and math.ceil(x) or math.floor(x))
    local digits = int_digits(x, base)
    return x < 0, is_alternate and base ~= 10 and "0" .. code or "", ("0"):rep((precision or 0) - #digits) .. digits
  end

  local function check_character(value, limit, shown)
    local x = plain(value)
    if math.type(x) == "integer" and (x < 0 or x >= limit) then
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
          width = width == "*" and plain(take()) or tonumber(width) or 0
          precision = point == "." and math.max(precision == "*" and plain(take()) or tonumber(precision) or 0, 0) or nil
          local value = take()
          if is_bytes then value, code = for_bytes(value, code) end
          if not code:find("[sracdiuoxXeEfFgG]") then
            local message = "unsupported format character '%s' (0x%x) at index %d"
            fail(ValueError, message:format(code, code:byte(), str_len(template:sub(1, following - 2))))
          end
          parts[#parts + 1] = converted(value, code, width < 0 and flags .. "-" or flags, math.abs(width), precision)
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
