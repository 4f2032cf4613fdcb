-- str() and repr().

-- str(x)
function str(x)
  if math.type(x) == "integer" then return tostring(x) end
  if type(x) == "string" and x:byte() ~= 255 then return x end
  local meta = class_of(x)
  if meta.__str__ then return meta.__str__(x) end
  if meta.__mixed then return str(x.value) end
  if meta.__kind == "enum" then return meta.__name .. "." .. x.name end
  if meta.__kind == "exception" then return exception_text(x) end
  return repr(x)
end

-- str(), str(x) and str(data, encoding, errors)
function str_from(x, encoding, errors)
  if x == ABSENT then return "" end
  if encoding or errors then return bytes_decode(x, encoding, errors) end
  return str(x)
end

-- repr(x)
do
  -- The containers being written, so that one that holds itself shows as "...".
  local open = {}
  local Leaving = { __close = function(visit) open[visit.container] = nil end }
  local ellipses = { list = "[...]", tuple = "(...)", dict = "{...}", deque = "[...]" }

  local function listed(items, names)
    local parts = {}
    for i = 1, items.n do parts[i] = (names and names[i] .. "=" or "") .. repr(items[i - 1]) end
    return table.concat(parts, ", ")
  end

  local function entries(dict, is_set)
    local order, parts = dict[ORDER], {}
    for i = 1, #order do
      local key = order[i]
      if key then
        local text = repr(unboxed(dict_original(dict, key)))
        parts[#parts + 1] = is_set and text or text .. ": " .. repr(unboxed(dict[key]))
      end
    end
    return "{" .. table.concat(parts, ", ") .. "}"
  end

  local function builtin(x, meta, kind)
    if meta.__show then return meta.__show(x, entries, repr) end
    if meta.__fields then return meta.__name .. "(" .. listed(x, meta.__fields) .. ")" end
    if kind == "list" then return "[" .. listed(x) .. "]" end
    if kind == "tuple" then return "(" .. listed(x) .. (x.n == 1 and ",)" or ")") end
    if kind == "dict" then return entries(x) end
    if meta.__keyed then
      if x[ORDER].n > 1 then not_implemented("a set has no fixed order to show: use sorted() first") end
      if x[ORDER].n == 0 then return kind .. "()" end
      return kind == "set" and entries(x, true) or "frozenset(" .. entries(x, true) .. ")"
    end
    if meta.__view then
      local items = { n = 0 }
      for item in meta.__iter__(x) do list_append(items, unboxed(item)) end
      return (getmetatable(x.dict).__name == "OrderedDict" and "o" or "") .. kind .. "([" .. listed(items) .. "])"
    end
    if meta.__shown then
      if meta.__shown.check then meta.__shown.check(x) end
      local values = { n = #meta.__shown }
      for i = 1, values.n do values[i - 1] = x[meta.__shown[i]] end
      return (rawget(meta, "__qualname") or meta.__name) .. "(" .. listed(values, meta.__shown) .. ")"
    end
    if kind == "enum" then return "<" .. meta.__name .. "." .. x.name .. ": " .. repr(x.value) .. ">" end
    if kind == "exception" then return meta.__name .. "(" .. listed(x.args) .. ")" end
    if rawget(x, "__name") and kind ~= "generator" then return class_text(x) end
    local module = meta.__module and meta.__module .. "."
    return ("<%s object at %p>"):format(module and module .. qualified_name(meta) or type_name(x), x)
  end

  function repr(x)
    local kind = type(x)
    if kind == "number" then return float_text(x) end
    if kind == "string" then return str_repr(x) end
    if kind == "boolean" then return x and "True" or "False" end
    if kind == "nil" then return "None" end
    if kind == "function" then return function_text(x) or ("<iterator at %p>"):format(x) end
    if kind == "userdata" then return "<object of the SDK>" end
    local meta = class_of(x)
    if meta.__repr__ then return meta.__repr__(x) end
    if open[x] then return ellipses[meta.__kind] or "..." end
    open[x] = true
    local _ <close> = setmetatable({ container = x }, Leaving)
    return builtin(x, meta, meta.__kind)
  end
end

-- repr() of a str or bytes.
do
  local function unless_printable(character)
    return not unicode_has(UNICODE_PRINTABLE, character) and escaped(character)
  end

  function str_repr(text)
    local prefix = ""
    if text:byte() == 255 then
      prefix, text = "b", text:sub(2):gsub("[\0-\31\\\127-\255]", escaped)
    else
      text = text:gsub("[\0-\31\\\127]", escaped):gsub(WIDE_CHARACTER, unless_printable)
    end
    if text:find("'", 1, true) and not text:find('"', 1, true) then return prefix .. '"' .. text .. '"' end
    return prefix .. "'" .. text:gsub("'", "\\'") .. "'"
  end
end

-- A character as a backslash escape.
do
  local named = { ["\t"] = "\\t", ["\n"] = "\\n", ["\r"] = "\\r", ["\\"] = "\\\\" }

  function escaped(character)
    local code = #character == 1 and character:byte() or ord(character)
    return named[character] or (code < 256 and "\\x%02x" or code < 65536 and "\\u%04x" or "\\U%08x"):format(code)
  end
end

-- ascii(x)
function ascii(x)
  return (repr(x):gsub(WIDE_CHARACTER, escaped))
end

-- repr() of a number.
function float_text(x)
  if math.type(x) ~= "float" then return tostring(x) end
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

-- The fewest significant digits that read back as a positive float, and the power of ten of the first.
do
  local is_single = string.packsize("n") == 4

  local function split(x, places)
    local text = ("%." .. places .. "e"):format(x)
    local first, rest, exponent = text:match("^(%d)%.?(%d-)0*e(.*)$")
    return first .. rest, tonumber(exponent), tonumber(text) == x
  end

  function float_digits(x)
    -- Every normal float keeps 6 digits, or 15, so fewer are found by dropping zeros.
    local is_tiny = x < (is_single and 10 or 1000000000) ^ -34
    for places = is_tiny and 0 or is_single and 5 or 14, 16 do
      if is_single and places == 7 then
        -- A value that single precision holds exactly, such as 2.0 ** 31, reads as it does in CPython.
        local digits, exponent = split(x, 16)
        if #digits <= 12 then return digits, exponent end
      end
      local digits, exponent, reads_back = split(x, places)
      if reads_back then return digits, exponent end
    end
  end
end
