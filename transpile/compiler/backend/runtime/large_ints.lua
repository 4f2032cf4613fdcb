-- The metatable of ints that do not fit in a Lua integer, so that Lua's operators work on them. Each is its
-- limbs, with `negative`, and with `low`, the Lua integer that it would wrap to. There is one table for each
-- value, so `==` and keys need no help. Every function here also takes Lua integers, and gives one where it can.
Large = { __kind = "int", bits = string.packsize("j") * 8, known = setmetatable({}, { __mode = "v" }) }
Large.__index = Large

function Large.parts(x)
  if type(x) == "table" then return x, x.negative end
  local limbs, count, negative = {}, 0, x < 0
  if negative then x = -x end
  while x ~= 0 do
    count = count + 1
    limbs[count], x = x & 0x7FFF, x >> 15
  end
  return limbs, negative
end

-- The int with these limbs, which it takes over.
function Large.new(limbs, negative)
  local n, low, bits = #limbs, 0, Large.bits
  while limbs[n] == 0 do limbs[n], n = nil, n - 1 end
  for i = n < 5 and n or 5, 1, -1 do low = low << 15 | limbs[i] end
  if negative then low = -low end
  local spare, id = bits - 15 * n, low
  if spare >= 0 or spare > -15 and limbs[n] >> spare + 15 == 0 then
    if low == 0 or (low < 0) == negative then return low end
    limbs.is_word = not negative -- it is `low`, read without a sign
  else
    id = (negative and "-" or "+") .. (n < 100 and utf8.char(table.unpack(limbs)) or table.concat(limbs, " "))
  end
  local found = Large.known[id]
  if found then return found end
  limbs.negative, limbs.low, limbs.id, Large.known[id] = negative, low, id, limbs
  return setmetatable(limbs, Large)
end

-- A Lua integer's bits, read without a sign.
function Large.unsigned(low)
  if low >= 0 then return low end
  local found = Large.known[low]
  if found then return found end
  found = { low & 0x7FFF, low >> 15 & 0x7FFF, low >> 30 & 0x7FFF, negative = false, is_word = true, low = low, id = low }
  if Large.bits > 32 then found[4], found[5] = low >> 45 & 0x7FFF, low >> 60 end
  Large.known[low] = found
  return setmetatable(found, Large)
end

-- The int equal to a finite float that has no fraction.
function Large.from_float(x)
  local halvings = 0
  while not math.tointeger(x) do x, halvings = x * 0.5, halvings + 1 end
  return Large.__shl(math.tointeger(x), halvings)
end

-- A float and a power of two whose product is x, rounded once.
function Large.scaled(x)
  local dropped = Limbs.bit_length(x) - Large.bits + 2
  local top, is_inexact = Limbs.shift_right(x, dropped)
  if is_inexact then top[1] = top[1] | 1 end
  return Large.new(top, x.negative) * 1.0, dropped
end

function Large.float(x)
  if type(x) ~= "table" then return x * 1.0 end
  local top, exponent = Large.scaled(x)
  x = top * 2 ^ exponent
  if x - x ~= 0 then fail(OverflowError, "int too large to convert to float") end
  return x
end

function Large.either_is_float(a, b)
  return math.type(a) == "float" or math.type(b) == "float"
end

function Large.sum(x, is_x_negative, y, is_y_negative)
  if Limbs.compare(x, y) < 0 then x, y, is_x_negative, is_y_negative = y, x, is_y_negative, is_x_negative end
  return Large.new(Limbs.add(x, y, is_x_negative == is_y_negative and 1 or -1), is_x_negative)
end

function Large.__add(a, b)
  if Large.either_is_float(a, b) then return Large.float(a) + Large.float(b) end
  local x, negative = Large.parts(a)
  return Large.sum(x, negative, Large.parts(b))
end

function Large.__sub(a, b)
  if Large.either_is_float(a, b) then return Large.float(a) - Large.float(b) end
  local y, negative = Large.parts(b)
  return Large.sum(y, not negative, Large.parts(a))
end

function Large.__unm(a)
  return Large.__sub(0, a)
end

function Large.__mul(a, b)
  if Large.either_is_float(a, b) then return Large.float(a) * Large.float(b) end
  local x, is_x_negative = Large.parts(a)
  local y, is_y_negative = Large.parts(b)
  return Large.new(Limbs.multiply(x, y), is_x_negative ~= is_y_negative)
end

-- a // b, or else a % b, for a b that is not zero.
function Large.divide(a, b, wants_rest)
  if type(b) == "number" and b > 1 and type(a) == "table" and a.is_word then
    local quotient = (a.low >> 1) // b << 1
    if not math.ult(a.low - quotient * b, b) then quotient = quotient + 1 end
    return wants_rest and a.low - quotient * b or quotient
  end
  local x, is_x_negative = Large.parts(a)
  local y, is_y_negative = Large.parts(b)
  local quotient, rest = Limbs.divide(x, y)
  local rounds_down = is_x_negative ~= is_y_negative and Limbs.trimmed(rest)[1]
  if wants_rest then return Large.new(rounds_down and Limbs.add(y, rest, -1) or rest, is_y_negative) end
  return Large.new(rounds_down and Limbs.scale(quotient, 1, 1) or quotient, is_x_negative ~= is_y_negative)
end

function Large.__idiv(a, b)
  if Large.either_is_float(a, b) then return Large.float(a) // Large.float(b) end
  if b == 0 then fail(ZeroDivisionError, "integer division or modulo by zero") end
  return Large.divide(a, b, false)
end

function Large.__mod(a, b)
  if Large.either_is_float(a, b) then return Large.float(a) % Large.float(b) end
  if b == 0 then fail(ZeroDivisionError, "integer modulo by zero") end
  return Large.divide(a, b, true)
end

-- An int of `bits` bits and a power of two whose product is a / b, with halves rounded to even.
function Large.ratio(a, b, bits)
  local x, is_x_negative = Large.parts(a)
  local y, is_y_negative = Large.parts(b)
  local raised = bits + 2 - Limbs.bit_length(x) + Limbs.bit_length(y)
  x, y = Limbs.shift_left(x, math.max(raised, 0)), Limbs.shift_left(y, math.max(-raised, 0))
  local quotient, rest = Limbs.divide(Limbs.trimmed(x), Limbs.trimmed(y))
  local extra = math.max(Limbs.bit_length(Limbs.trimmed(quotient)) - bits, 1)
  local top = Limbs.shift_right(quotient, extra)
  local beyond_half = (quotient[1] or 0) % (1 << extra) - (1 << extra - 1)
  if beyond_half > 0 or beyond_half == 0 and (Limbs.trimmed(rest)[1] or top[1] & 1 == 1) then
    top = Limbs.scale(top, 1, 1)
  end
  return Large.new(top, is_x_negative ~= is_y_negative), extra - raised
end

function Large.__div(a, b)
  if Large.either_is_float(a, b) then return Large.float(a) / Large.float(b) end
  if a == 0 then return b < 0 and -0.0 or 0.0 end
  local top, exponent = Large.ratio(a, b, Large.bits == 32 and 24 or 53)
  return top * 2 ^ (exponent // 2) * 2 ^ (exponent - exponent // 2)
end

function Large.__pow(a, b)
  return Large.float(a) ^ Large.float(b)
end

function Large.__shl(a, count)
  if a == 0 then return 0 end
  if count > 0x7FFFFFF then halt() end
  local x, negative = Large.parts(a)
  return Large.new(Limbs.shift_left(x, count), negative)
end

-- Lua's own shift, on the low bits alone. `x >> 0` is how the compiler asks for them.
function Large.__shr(a, count)
  return a.low >> count
end

-- Python's a >> count.
function Large.shift_right(a, count)
  local shifted, is_inexact = Limbs.shift_right(a, math.min(count, #a * 15))
  return Large.new(a.negative and is_inexact and Limbs.scale(shifted, 1, 1) or shifted, a.negative)
end

-- The low bits of an int, and whether they are all that it has.
function Large.word(x)
  if type(x) == "table" then return x.low, x.is_word end
  return x, x >= 0
end

function Large.bitwise(combine, is_mask)
  return function(a, b)
    local low_a, is_a_word = Large.word(a)
    local low_b, is_b_word = Large.word(b)
    if is_a_word and is_b_word or is_mask and (is_a_word or is_b_word) then
      return Large.unsigned(combine(low_a, low_b))
    end
    local x, is_x_negative = Large.parts(a)
    local y, is_y_negative = Large.parts(b)
    local size, result = math.max(#x, #y) + 1, {}
    x, y = is_x_negative and Limbs.negate(x, size) or x, is_y_negative and Limbs.negate(y, size) or y
    for i = 1, size do result[i] = combine(x[i] or 0, y[i] or 0) end
    return Large.new(result[size] == 0 and result or Limbs.negate(result, size), result[size] ~= 0)
  end
end

Large.__band = Large.bitwise(function(a, b) return a & b end, true)
Large.__bor = Large.bitwise(function(a, b) return a | b end)
Large.__bxor = Large.bitwise(function(a, b) return a ~ b end)

function Large.__bnot(a)
  return Large.__sub(-1, a)
end

-- Negative, zero or positive, as a large int is below, at or above any number. A NaN gives a NaN.
function Large.compare(a, b)
  if math.type(b) == "float" then
    if b - b ~= 0 then return -b end
    b = Large.from_float(b // 1)
  end
  local sign = a.negative and -1 or 1
  if type(b) == "number" or a.negative ~= b.negative then return sign end
  return sign * Limbs.compare(a, b)
end

function Large.__lt(a, b)
  if type(a) == "table" then return Large.compare(a, b) < 0 end
  return Large.compare(b, a) > 0
end

function Large.__le(a, b)
  if type(a) == "table" then return Large.compare(a, b) <= 0 end
  return Large.compare(b, a) >= 0
end

function Large.too_many_digits(detail)
  local advice = "; use sys.set_int_max_str_digits() to increase the limit"
  fail(ValueError, "Exceeds the limit (4300 digits) for integer string conversion" .. detail .. advice)
end

-- The digits of the magnitude in base 10 or 16, or else in base 8.
function Large.digits(x, base)
  local groups, pattern = {}, base == 10 and "%04d" or base == 16 and "%03x" or "%04o"
  while x[1] and (base ~= 10 or #groups <= 1075) do
    local quotient, rest = Limbs.divide_short(x, base == 10 and 10000 or 4096)
    x, groups[#groups + 1] = Limbs.trimmed(quotient), pattern:format(rest):reverse()
  end
  if base == 10 and #groups > 1075 then Large.too_many_digits("") end
  return (table.concat(groups):reverse():match("[^0].*"))
end

function Large.__tostring(x)
  return (x.negative and "-" or "") .. Large.digits(x, 10)
end

function Large.__concat(a, b)
  return tostring(a) .. tostring(b)
end

-- What CPython's hash() gives: the rest after division by 2 ** 61 - 1.
function Large.hash(x)
  local _, rest = Limbs.divide(x, { 0x7FFF, 0x7FFF, 0x7FFF, 0x7FFF, 1 })
  return Large.new(rest, x.negative)
end

-- The rest is for helpers that take any object.
Large.bit_length, Large.__repr__, Large.__float__ = Limbs.bit_length, Large.__tostring, Large.float

function Large.__int__(x)
  return x
end

Large.__key, Large.__deepcopy__ = Large.__int__, Large.__int__

function Large.comparison(holds)
  return function(a, b)
    b = plain(b)
    if type(b) ~= "number" and getmetatable(b) ~= Large then return NotImplemented end
    return holds(Large.compare(a, b))
  end
end

Large.__eq__ = Large.comparison(function(order) return order == 0 end)
Large.__lt__ = Large.comparison(function(order) return order < 0 end)
Large.__le__ = Large.comparison(function(order) return order <= 0 end)
Large.__gt__ = Large.comparison(function(order) return order > 0 end)
Large.__ge__ = Large.comparison(function(order) return order >= 0 end)

float_keys.as_int = function(x)
  return x - x // 1 == 0 and not math.tointeger(x) and Large.from_float(x) or x
end

-- An int from its digits, with an optional minus sign.
function large_int(text, base)
  local limbs = {}
  for digit in text:gmatch("[0-9a-z]") do
    limbs = Limbs.trimmed(Limbs.scale(limbs, base or 10, tonumber(digit, 36)))
  end
  return Large.new(limbs, text:byte() == 45)
end
