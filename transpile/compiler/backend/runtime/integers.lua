-- Ints: from floats, text and bytes, back to text and bytes, and within the limits that others set.

-- The int equal to a number that has no fraction.
function whole(x)
  local exact = math.tointeger(x)
  if exact or type(x) == "table" then return exact or x end
  if x ~= x then fail(ValueError, "cannot convert float NaN to integer") end
  if x - x ~= 0 then fail(OverflowError, "cannot convert float infinity to integer") end
  return Large.from_float(x)
end

-- int() of a number.
function truncated(x)
  x = x < 0 and -(-x // 1) or x // 1
  return math.tointeger(x) or whole(x)
end

-- A number for the SDK, or any result in a checked build. An int has to fit in 32 bits.
function fitting(x)
  if x // 0x40000000 == 0 or x <= 0x7FFFFFFF and x >= -0x7FFFFFFF - 1 or math.type(x) == "float" then return x end
  fail(OverflowError, "the int does not fit in the Playdate's 32 bits")
end

-- fitting(a + b). With an `a` that is not negative, no sum wraps round to a small number.
function fitting_sum(a, b)
  local sum = a + b
  if sum // 0x40000000 == 0 and a >= 0 then return sum end
  return (fitting(exact_add(a, b)))
end

-- fitting(a - b)
function fitting_difference(a, b)
  local difference = a - b
  if difference // 0x40000000 == 0 and a >= 0 then return difference end
  return (fitting(exact_subtract(a, b)))
end

-- `fitting` for any value, and for the items of containers down to `depth`.
function all_fitting(x, depth)
  if is_number(x) then return (fitting(x)) end
  if depth > 0 and type(x) == "table" then
    for _, item in next, x do all_fitting(item, depth - 1) end
  end
  return x
end

-- An int in a format such as "%05d".
function int_padded(format, x)
  if math.type(x) then return format:format(x) end
  local sign, digits = tostring(x):match("(-?)(.*)")
  local gap = tonumber(format:match("%d+")) - #sign - #digits
  return format:byte(2) == 48 and sign .. ("0"):rep(gap) .. digits or (" "):rep(gap) .. sign .. digits
end

-- Whether CPython could hold an int as an index or a size.
function fits_64_bits(x)
  return (x < 0 and -1 - x or x) < 2 ^ 63
end

-- An argument that CPython holds in a machine word.
function machine_word(x)
  if type(x) ~= "table" or fits_64_bits(x) then return x end
  fail(OverflowError, "Python int too large to convert to C ssize_t")
end

-- An argument that CPython holds in 32 bits.
function c_int(x)
  if not x or x <= 0x7FFFFFFF and x >= -0x7FFFFFFF - 1 then return x end
  fail(OverflowError, "Python int too large to convert to C int")
end

-- How often `size` items are repeated, as a Lua integer. No sequence is longer than 2 ** 25.
function repeat_count(count, size)
  if not fits_64_bits(count) then fail(OverflowError, "cannot fit 'int' into an index-sized integer") end
  if count <= 0 or size == 0 then return 0 end
  if count > 0x2000000 // size then halt() end
  return count
end

-- int(x) and int(text, base)
function int_from(x, base)
  if type(x) == "number" then return (truncated(x)) end
  if type(x) == "string" then return int_parse(x, base or 10) end
  if x == ABSENT then return 0 end
  local meta = class_of(x)
  local method = meta.__int__ or meta.__index__ or meta.__trunc__
  if method then return method(x) end
  if meta.__bytes__ then return int_parse(meta.__bytes__(x), base or 10) end
  if plain(x) ~= x then return int_from(plain(x), base) end
  fail(TypeError, "int() argument must be a string, a bytes-like object or a real number, not '" .. type_name(x) .. "'")
end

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
    if #digits > 4300 and base & base - 1 ~= 0 then Large.too_many_digits(": value has " .. #digits .. " digits") end
    return whole(large_int(sign .. digits, base))
  end

  function int_parse(text, base)
    if base == 10 and #text < 10 and text:find("^%-?[0-9]+$") then return tonumber(text) end
    if base ~= 0 and (base < 2 or base > 36) then fail(ValueError, "int() base must be >= 2 and <= 36, or 0") end
    return parse(numeral(text), base)
      or fail(ValueError, "invalid literal for int() with base " .. base .. ": " .. str_slice(str_repr(text), 0, 200))
  end
end

-- The ASCII form of a number's text, in lower case, with no space around it.
function numeral(text)
  if text:byte() == 255 then return (text:sub(2):lower():match("^[\t-\r ]*(.-)[\t-\r ]*$")) end
  text = text:gsub(WIDE_CHARACTER, function(character)
    if str_strip(character) == "" then return " " end
    local is_digit, place = unicode_has(UNICODE_DECIMAL, character)
    return is_digit and place % 10
  end)
  return (text:lower():match("^[\t-\r ]*(.-)[\t-\r ]*$"))
end

-- The digits of an int's magnitude in base 2, 8, 10 or 16.
do
  local triples = { ["0"] = "000", ["1"] = "001", ["2"] = "010", ["3"] = "011",
                    ["4"] = "100", ["5"] = "101", ["6"] = "110", ["7"] = "111" }

  function int_digits(x, base)
    if base == 10 then return (tostring(x):match("%d+")) end
    local digits = type(x) == "table" and x:digits(base) or (base == 16 and "%x" or "%o"):format(math.abs(x))
    return base == 2 and (digits:gsub(".", triples):match("1.*") or "0") or digits
  end
end

-- bin(x)
function bin(x)
  return (x < 0 and "-0b" or "0b") .. int_digits(x, 2)
end

-- oct(x)
function oct(x)
  return (x < 0 and "-0o" or "0o") .. int_digits(x, 8)
end

-- hex(x)
function hex(x)
  return (x < 0 and "-0x" or "0x") .. int_digits(x, 16)
end

-- int.bit_length()
function int_bit_length(x)
  x = plain(x)
  if type(x) == "table" then return x:bit_length() end
  return x == 0 and 0 or #int_digits(x, 2)
end

-- int.bit_count()
function int_bit_count(x)
  return (select(2, int_digits(plain(x), 2):gsub("1", "")))
end

-- Reads a byteorder argument.
function is_big_endian(byteorder)
  if byteorder == "little" then return false end
  return byteorder == nil or byteorder == "big" or fail(ValueError, "byteorder must be either 'little' or 'big'")
end

-- int.from_bytes(bytes, byteorder, signed=)
function int_from_bytes(source, byteorder, signed)
  local data = (type(source) == "string" and source or bytes_from(source)):sub(2)
  if not is_big_endian(byteorder) then data = data:reverse() end
  local value = signed and data >= "\x80" and -1 or 0
  for i = 1, #data do value = shift_left(value, 8) | data:byte(i) end
  return value
end

-- int.to_bytes(length, byteorder, signed=)
function int_to_bytes(x, length, byteorder, signed)
  local is_big = is_big_endian(byteorder)
  x, length = plain(x), length or 1
  if length < 0 then fail(ValueError, "length argument must be non-negative") end
  if x < 0 and not signed then fail(OverflowError, "can't convert negative int to unsigned") end
  local bits = repeat_count(length, 1) * 8 - (signed and length > 0 and 1 or 0)
  if shift_right(x < 0 and ~x or x, bits) ~= 0 then fail(OverflowError, "int too big to convert") end
  local data = ""
  while type(x) == "table" do data, x = data .. string.char(x & 0xFF), x // 256 end
  data = (data .. string.pack("<j", x) .. (x < 0 and "\xFF" or "\0"):rep(length)):sub(1, length)
  return "\xFF" .. (is_big and data:reverse() or data)
end
