-- bytes, which are strings that start with \xFF, and bytearray.

-- bytes(), bytes(count), bytes(iterable) and bytes(text, encoding, errors)
function bytes_from(source, encoding, errors)
  if type(source) == "table" then
    local method = class_of(source).__bytes__
    if method then return method(source) end
  end
  if source == nil or is_number(source) then
    if source and source < 0 and fits_64_bits(source) then fail(ValueError, "negative count") end
    return "\xFF" .. str_repeat("\0", source or 0)
  end
  if type(source) ~= "string" then return bytes_of(sequence_of(source)) end
  return source:byte() == 255 and source or str_encode(source, encoding, errors)
end

-- The bytes with the values of a list of ints. They go to string.char in batches, which also checks them.
function bytes_of(values)
  local data, last = "\xFF", values.n - 1
  for first = 0, last, 1024 do
    local stop = math.min(first + 1023, last)
    local all_fit, part = pcall(string.char, table.unpack(values, first, stop))
    if not all_fit then
      part = ""
      for i = first, stop do
        local value = plain(values[i])
        if value < 0 or value > 255 then fail(ValueError, "bytes must be in range(0, 256)") end
        part = part .. string.char(value)
      end
    end
    data = data .. part
  end
  return data
end

-- The content of a bytes or bytearray, or of one byte given as an int, as a bare Lua string.
function raw_bytes(data)
  if is_number(data) then return string.char(byte_value(data)) end
  return (type(data) == "string" and data or bytes_of(data)):sub(2)
end

-- A bare Lua string as the same type as a model, which is a bytes or a bytearray.
function bytes_like(model, content)
  if type(model) == "string" then return "\xFF" .. content end
  local values = { n = #content }
  for i = 1, #content do values[i - 1] = content:byte(i) end
  return setmetatable(values, getmetatable(model))
end

-- Checks that a value is an int that fits in a byte.
function byte_value(value)
  if type(value) ~= "number" then value = plain(value) end
  if value < 0 or value > 255 then fail(ValueError, "byte must be in range(0, 256)") end
  return value
end

-- An iterator over the values of a bytes.
function bytes_iter(data)
  local position = 1
  return function()
    position = position + 1
    return (data:byte(position))
  end
end

-- data[i]. A bytes is a Lua string that starts with \xFF, which no UTF-8 has.
function bytes_index(data, i)
  if i >= 0 then return i < #data and data:byte(i + 2) or out_of_range(i, "index out of range") end
  return i > -#data and data:byte(i) or out_of_range(i, "index out of range")
end

-- data[start:stop:step]
function bytes_slice(data, start, stop, step)
  return "\xFF" .. slice_by_bytes(data, 1, start, stop, step)
end

-- a + b
function bytes_concat(a, b)
  return a .. b:sub(2)
end

-- The content of a value of any type, which has to be a bytes or a bytearray.
function bytes_operand(data)
  local kind = kind_of(data)
  if kind == "bytes" or kind == "bytearray" then return raw_bytes(data) end
  fail(TypeError, "a bytes-like object is required, not '" .. type_name(data) .. "'")
end

-- part in data
function bytes_contains(data, part)
  return raw_bytes(data):find(raw_bytes(plain(part)), 1, true) ~= nil
end

-- part in data, for a part of any type.
function bytes_contains_any(data, part)
  if not is_whole(plain(part)) then bytes_operand(part) end
  return bytes_contains(data, part)
end

-- The standard name of one of the three encodings that the runtime has.
do
  local names = { utf8 = "utf-8", ascii = "ascii", usascii = "ascii", latin1 = "latin-1", iso88591 = "latin-1" }

  function codec_name(encoding, errors)
    if errors and errors ~= "strict" and errors ~= "ignore" and errors ~= "replace" then
      not_implemented("errors can be 'strict', 'ignore' or 'replace', not '" .. errors .. "'")
    end
    return names[(encoding or "utf8"):lower():gsub("[-_ ]", "")]
      or not_implemented("the encodings are utf-8, ascii and latin-1, not " .. encoding)
  end
end

-- str.encode(encoding, errors)
function str_encode(text, encoding, errors)
  local codec = codec_name(encoding, errors)
  if codec == "utf-8" and utf8.len(text) then return "\xFF" .. text end
  local limit = codec == "ascii" and 128 or 256
  local function encoded(character)
    if codec == "utf-8" then return utf8.len(character) and character end
    return ord(character) < limit and string.char(ord(character))
  end
  return "\xFF" .. text:gsub("()(" .. WIDE_CHARACTER .. ")", function(position, character)
    local result = encoded(character) or errors == "ignore" and "" or errors == "replace" and "?"
    if result then return result end
    local first = str_len(text:sub(1, position - 1))
    local last = first - 1
    for following in text:gmatch(CHARACTER, position) do
      if encoded(following) then break end
      last = last + 1
    end
    local what = last > first and "characters in position " .. first .. "-" .. last
      or "character '" .. escaped(character) .. "' in position " .. first
    local why = codec == "utf-8" and "surrogates not allowed" or "ordinal not in range(" .. limit .. ")"
    fail(UnicodeEncodeError, "'" .. codec .. "' codec can't encode " .. what .. ": " .. why)
  end)
end

-- bytes.decode(encoding, errors)
do
  local second_bytes =
    { [0xE0] = "[\160-\191]", [0xED] = "[\128-\159]", [0xF0] = "[\144-\191]", [0xF4] = "[\128-\143]" }

  -- Where the first bytes that cannot be decoded start and end, and why.
  local function next_fault(data, from, codec)
    if codec == "ascii" then
      local position = data:find("[\128-\255]", from)
      return position, position, "ordinal not in range(128)"
    end
    local _, first = utf8.len(data, from)
    if not first then return nil end
    local lead = data:byte(first)
    if lead < 0xC2 or lead > 0xF4 then return first, first, "invalid start byte" end
    local _, last = data:find("^." .. (second_bytes[lead] or "[\128-\191]") .. "[\128-\191]?", first)
    last = last or first
    return first, last, last == #data and "unexpected end of data" or "invalid continuation byte"
  end

  function bytes_decode(source, encoding, errors)
    local data, codec, text, from = raw_bytes(source), codec_name(encoding, errors), "", 1
    if codec == "latin-1" then return (data:gsub("[\128-\255]", function(byte) return utf8.char(byte:byte()) end)) end
    while true do
      local first, last, why = next_fault(data, from, codec)
      if not first then return text .. data:sub(from) end
      if errors ~= "ignore" and errors ~= "replace" then
        local what = last > first and ("bytes in position %d-%d"):format(first - 1, last - 1)
          or ("byte 0x%02x in position %d"):format(data:byte(first), first - 1)
        fail(UnicodeDecodeError, "'" .. codec .. "' codec can't decode " .. what .. ": " .. why)
      end
      text, from = text .. data:sub(from, first - 1) .. (errors == "replace" and "\u{FFFD}" or ""), last + 1
    end
  end
end

-- bytes.hex(separator, bytes_per_sep)
do
  local function two_digits(byte)
    return ("%02x"):format(byte:byte())
  end

  function bytes_hex(data, separator, size)
    local text = raw_bytes(data):gsub(".", two_digits)
    size = c_int(size) or 1
    if not separator then return text end
    if len(separator) ~= 1 then fail(ValueError, "sep must be length 1.") end
    if separator:byte(-1) > 127 then fail(ValueError, "sep must be ASCII.") end
    if size == 0 then return text end
    local width, groups = math.min(math.abs(size), #text + 1) * 2, {}
    local first = size > 0 and (#text - 1) % width + 1 - width or 0
    for from = first, #text - 1, width do groups[#groups + 1] = text:sub(math.max(from, 0) + 1, from + width) end
    return table.concat(groups, separator:sub(-1))
  end
end

-- bytes.fromhex(text)
function bytes_fromhex(text)
  local data = "\xFF"
  for position, digits in text:gmatch("()([^ \t-\r].?)") do
    if not digits:find("^%x%x$") then
      local index = position - (digits:find("^%x") and 0 or 1)
      fail(ValueError, "non-hexadecimal number found in fromhex() arg at position " .. index)
    end
    data = data .. string.char(tonumber(digits, 16))
  end
  return data
end

-- Runs a str method on bytes. Bytes that only text would count as letters or spaces travel as
-- characters for private use, which are neither.
do
  local function hidden(byte)
    return utf8.char(0xE000 + byte:byte())
  end

  local function revealed(character)
    return string.char(utf8.codepoint(character) - 0xE000)
  end

  local function as_text(value)
    local kind = kind_of(value)
    if kind == "bytes" or kind == "bytearray" then return (raw_bytes(value):gsub("[\28-\31\128-\255]", hidden)) end
    if kind ~= "tuple" then return value end
    local parts = { n = value.n }
    for i = 0, value.n - 1 do parts[i] = as_text(value[i]) end
    return parts
  end

  local function as_bytes(model, value)
    if type(value) == "string" then return bytes_like(model, (value:gsub("\xEE..", revealed))) end
    for i = 0, type(value) == "table" and value.n - 1 or -1 do value[i] = as_bytes(model, value[i]) end
    return value
  end

  function through_text(method, data, first, second, third)
    return as_bytes(data, method(as_text(data), as_text(first), as_text(second), third))
  end
end

-- The method of bytes that does what a method of str does.
function as_for_text(method)
  return function(data, first, second, third) return (through_text(method, data, first, second, third)) end
end

-- The same for a search, which may also look for one byte that is given as an int.
function search_of_bytes(method)
  return function(data, part, start, stop)
    return (through_text(method, data, "\xFF" .. raw_bytes(part), start, stop))
  end
end

-- bytes.center(width, fill)
bytes_center = as_for_text(str_center)

-- bytes.count(part, start, stop)
bytes_count = search_of_bytes(str_count)

-- bytes.endswith(suffix, start, stop)
bytes_endswith = as_for_text(str_endswith)

-- bytes.find(part, start, stop)
bytes_find = search_of_bytes(str_find)

-- bytes.index(part, start, stop)
function bytes_index_of(data, part, start, stop)
  local index = bytes_find(data, part, start, stop)
  return index >= 0 and index or fail(ValueError, "subsection not found")
end

-- bytes.isalnum()
function bytes_isalnum(data)
  return raw_bytes(data):find("^[0-9A-Za-z]+$") ~= nil
end

-- bytes.isalpha()
function bytes_isalpha(data)
  return raw_bytes(data):find("^[A-Za-z]+$") ~= nil
end

-- bytes.isascii()
function bytes_isascii(data)
  return raw_bytes(data):find("^[\0-\127]*$") ~= nil
end

-- bytes.isdigit()
function bytes_isdigit(data)
  return raw_bytes(data):find("^[0-9]+$") ~= nil
end

-- bytes.isspace()
function bytes_isspace(data)
  return raw_bytes(data):find("^[ \t-\r]+$") ~= nil
end

-- separator.join(iterable)
function bytes_join(separator, iterable)
  local items, parts = sequence_of(iterable), {}
  for i = 1, items.n do parts[i] = raw_bytes(items[i - 1]) end
  return bytes_like(separator, table.concat(parts, raw_bytes(separator)))
end

-- bytes.ljust(width, fill)
bytes_ljust = as_for_text(str_ljust)

-- bytes.lower()
function bytes_lower(data)
  return bytes_like(data, (raw_bytes(data):gsub("[A-Z]+", string.lower)))
end

-- bytes.lstrip(values)
bytes_lstrip = as_for_text(str_lstrip)

-- bytes.partition(separator)
bytes_partition = as_for_text(str_partition)

-- bytes.removeprefix(prefix)
bytes_removeprefix = as_for_text(str_removeprefix)

-- bytes.removesuffix(suffix)
bytes_removesuffix = as_for_text(str_removesuffix)

-- bytes.replace(old, new, count)
bytes_replace = as_for_text(str_replace)

-- bytes.rfind(part, start, stop)
bytes_rfind = search_of_bytes(str_rfind)

-- bytes.rindex(part, start, stop)
function bytes_rindex_of(data, part, start, stop)
  local index = bytes_rfind(data, part, start, stop)
  return index >= 0 and index or fail(ValueError, "subsection not found")
end

-- bytes.rjust(width, fill)
bytes_rjust = as_for_text(str_rjust)

-- bytes.rpartition(separator)
bytes_rpartition = as_for_text(str_rpartition)

-- bytes.rsplit(separator, limit)
bytes_rsplit = as_for_text(str_rsplit)

-- bytes.rstrip(values)
bytes_rstrip = as_for_text(str_rstrip)

-- bytes.split(separator, limit)
bytes_split = as_for_text(str_split)

-- bytes.splitlines(keepends), which breaks only at \n, \r and \r\n.
function bytes_splitlines(data, keepends)
  local lines = list_of()
  for line, ending in raw_bytes(data):gmatch("([^\r\n]*)(\r?\n?)") do
    if line ~= "" or ending ~= "" then list_append(lines, bytes_like(data, keepends and line .. ending or line)) end
  end
  return lines
end

-- bytes.startswith(prefix, start, stop)
function bytes_startswith(data, prefix, start, stop)
  if type(data) == "string" and type(prefix) == "string" and not (start or stop) then
    return data:sub(1, #prefix) == prefix
  end
  return through_text(str_startswith, data, prefix, start, stop)
end

-- bytes.strip(values)
bytes_strip = as_for_text(str_strip)

-- bytes.upper()
function bytes_upper(data)
  return bytes_like(data, (raw_bytes(data):gsub("[a-z]+", string.upper)))
end

-- bytes.zfill(width)
bytes_zfill = as_for_text(str_zfill)

-- The metatable of bytearrays, which are laid out as lists of ints are.
ByteArray = { __kind = "bytearray", __sequence = true }

function ByteArray.__index(values, i)
  if i >= 0 or i < -values.n then out_of_range(i, "bytearray index out of range") end
  return values[i + values.n]
end

function ByteArray.__setitem__(values, i, value)
  i, value = whole_index(values, i), byte_value(value)
  if values[i] then values[i < 0 and i + values.n or i] = value end
end

function ByteArray.__newindex(values, i, value)
  if i >= values.n or i < -values.n then out_of_range(i, "bytearray index out of range") end
  rawset(values, i < 0 and i + values.n or i, value)
end

function ByteArray.__eq__(values, other)
  local kind = kind_of(other)
  return (kind == "bytes" or kind == "bytearray") and raw_bytes(values) == raw_bytes(other)
end

function ByteArray.__lt__(values, other) return raw_bytes(values) < bytes_operand(other) end
function ByteArray.__le__(values, other) return raw_bytes(values) <= bytes_operand(other) end
function ByteArray.__gt__(values, other) return raw_bytes(values) > bytes_operand(other) end
function ByteArray.__ge__(values, other) return raw_bytes(values) >= bytes_operand(other) end

function ByteArray.__add__(values, other)
  return bytes_like(values, raw_bytes(values) .. bytes_operand(other))
end

function ByteArray.__radd__(values, data)
  return "\255" .. bytes_operand(data) .. raw_bytes(values)
end

function ByteArray.__iadd__(values, other)
  bytearray_extend(values, other)
  return values
end

function ByteArray.__repr__(values)
  local text = str_repr(bytes_of(values))
  return "bytearray(" .. (text:find('^b"') and text:gsub("'", "\\'") or text) .. ")"
end

ByteArray.__bytes__, ByteArray.__contains__, ByteArray.__check_item = bytes_of, bytes_contains_any, byte_value

-- bytearray(...), which takes what bytes(...) takes.
function bytearray_from(source, encoding, errors)
  local values = setmetatable({ n = 0 }, ByteArray)
  if is_number(source) or type(source) ~= "table" and type(source) ~= "function" then source = bytes_from(source, encoding, errors) end
  bytearray_extend(values, source)
  return values
end

-- bytearray.append(value)
function bytearray_append(values, value)
  list_append(values, byte_value(value))
end

-- bytearray.extend(iterable)
function bytearray_extend(values, iterable)
  local added = items_of(iterable)
  for i = 0, type(iterable) == "string" and -1 or added.n - 1 do added[i] = byte_value(added[i]) end
  list_splice(values, values.n, 0, added)
end

-- bytearray.fromhex(text)
function bytearray_fromhex(text)
  return bytearray_from(bytes_fromhex(text))
end

-- bytearray.insert(index, value)
function bytearray_insert(values, index, value)
  list_insert(values, index, byte_value(value))
end

-- bytearray.remove(value)
function bytearray_remove(values, value)
  local index = list_find(values, byte_value(value), 0, values.n - 1)
  list_pop(values, index or fail(ValueError, "value not found in bytearray"))
end
