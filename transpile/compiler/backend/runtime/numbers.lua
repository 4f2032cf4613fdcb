-- Arithmetic on ints and floats. Lua's operators wrap, so each that can outgrow an integer has an exact form here.

-- a + b
function exact_add(a, b)
  local sum = a + b
  if (sum < a or b < 0) and (sum > a or b > 0) then return Large.__add(a, b) end
  return sum
end

-- a - b
function exact_subtract(a, b)
  local difference = a - b
  if (difference > a or b < 0) and (difference < a or b > 0) then return Large.__sub(a, b) end
  return difference
end

-- a * b
function exact_multiply(a, b)
  if a < 46341 and a > -46341 and b < 46341 and b > -46341 then return a * b end
  local product = a * b
  if math.type(product) ~= "integer" or b == 0 or product // b == a and b ~= -1 then return product end
  return Large.__mul(a, b)
end

-- -x
function exact_negate(x)
  if x == math.mininteger then return Large.__unm(x) end
  return -x
end

-- abs() of a number.
function exact_abs(x)
  if x > 0 then return x end
  x = 0 - x
  return x < 0 and unwrapped(x) or x
end

-- The true value of a sum that has wrapped past either end of Lua's integers. A float has only been rounded.
function unwrapped(sum)
  if math.type(sum) == "float" then return sum end
  return sum < 0 and Large.unsigned(sum) or Large.__add(sum - math.mininteger, math.mininteger)
end

-- 0xFFFFFFFF as a Lua integer, which on the device is -1.
LOW_32_BITS = tonumber("0xFFFFFFFF")

-- a / b, where one of them is a float, or both fit in 32 bits.
function true_divide(a, b)
  if b == 0 then zero_divisor(math.type(a * b) == "integer") end
  return a / b
end

-- Raises for a `/` by zero.
function zero_divisor(of_ints)
  fail(ZeroDivisionError, of_ints and "division by zero" or "float division by zero")
end

-- round() of a number. A half goes to the even neighbour.
function nearest(x)
  local down = x // 1
  local rest = x - down
  if rest >= 0.5 and (rest > 0.5 or down % 2 == 1) then down = down + 1 end
  return math.tointeger(down) or whole(down)
end

-- a / b. Ints beyond 32 bits are not rounded to floats first.
function exact_divide(a, b)
  if b == 0 then return (true_divide(a, b)) end
  if a <= 0x7FFFFFFF and a >= -0x7FFFFFFF - 1 and b <= 0x7FFFFFFF and b >= -0x7FFFFFFF - 1 then return a / b end
  local ratio = Large.__div(a, b)
  if ratio - ratio == 0 or Large.either_is_float(a, b) then return ratio end
  fail(OverflowError, "integer division result too large for a float")
end

-- a // b, where one of them is a float. It goes by the exact remainder, so that 1 // 0.1 is 9.0.
function float_floor_divide(a, b)
  if b == 0 then fail(ZeroDivisionError, "float floor division by zero") end
  local rest = math.fmod(a * 1.0, b * 1.0)
  local quotient = (a - rest) / b
  if rest ~= 0 and (b < 0) ~= (rest < 0) then quotient = quotient - 1 end
  if quotient == 0 then return a / b * 0 end -- a zero with the sign of the true quotient
  local floored = quotient // 1
  return quotient - floored > 0.5 and floored + 1 or floored
end

-- a // b
function floor_divide(a, b)
  if math.type(a) == "float" or math.type(b) == "float" then return (float_floor_divide(a, b)) end
  if b == 0 then fail(ZeroDivisionError, "integer division or modulo by zero") end
  return b == -1 and exact_negate(a) or a // b
end

-- a % b
function modulo(a, b)
  if math.type(a) ~= "float" and math.type(b) ~= "float" then
    if b == 0 then fail(ZeroDivisionError, "integer modulo by zero") end
    return a % b
  end
  if b == 0 then fail(ZeroDivisionError, "float modulo") end
  local rest = math.fmod(a * 1.0, b * 1.0)
  if rest == 0 then return 0.0 / b end -- a zero with the divisor's sign
  return (b < 0) ~= (rest < 0) and rest + b or rest
end

-- divmod(a, b)
function divmod(a, b)
  if type(a) ~= "number" or type(b) ~= "number" then
    local answer = overloaded("divmod", a, b)
    if answer ~= NotImplemented then return answer end
    a, b = plain(a), plain(b)
  end
  if b == 0 and math.type(a + b) == "float" then fail(ZeroDivisionError, "float divmod()") end
  return setmetatable({ [0] = floor_divide(a, b), modulo(a, b), n = 2 }, Tuple)
end

-- a / b of two ints that fit in 32 bits, rounded down (-1), towards zero (0) or up (1).
function small_quotient(a, b, direction)
  if b == 0 then fail(ZeroDivisionError, "division by zero") end
  local down = a // b
  if a % b == 0 or direction < 0 or (direction == 0 and down >= 0) then return down end
  return down + 1
end

-- The same of any two ints. CPython's float holds 53 bits of the ratio, which shows once `a` has more.
function quotient(a, b, direction)
  if b == 0 or a <= 0x7FFFFFFF and a >= -0x7FFFFFFF then return (small_quotient(a, b, direction)) end
  local top, exponent = Large.ratio(a, b, 53)
  if exponent > 971 then fail(OverflowError, "integer division result too large for a float") end
  if exponent >= 0 then return Large.__shl(top, exponent) end
  local down = shift_right(top, -exponent)
  if Large.__shl(down, -exponent) == top or direction < 0 or (direction == 0 and down >= 0) then return down end
  return (exact_add(down, 1))
end

-- a ** b
function power(a, b)
  if math.type(b) ~= "float" and math.type(a) ~= "float" and b >= 0 then
    if b == 2 then return (exact_multiply(a, a)) end
    if a == 2 then return (shift_left(1, b)) end
    if b > 0x7FFFFFF and (a > 1 or a < -1) then halt() end
    local result = 1
    while true do
      if b & 1 == 1 then result = exact_multiply(result, a) end
      b = b // 2
      if b == 0 then return result end
      a = exact_multiply(a, a)
    end
  end
  return (float_power(a, b))
end

-- a ** b, where the result is a float.
function float_power(a, b)
  local result = a ^ b
  if result - result ~= 0 and a - a == 0 and b - b == 0 then
    if a == 0 then fail(ZeroDivisionError, "0.0 cannot be raised to a negative power") end
    if result ~= result then not_implemented("the result is a complex number, and there are none here") end
    fail(OverflowError, 34, "Numerical result out of range")
  end
  return result
end

-- a * b % m, for a positive m. It makes no large int if m is not one.
do
  -- For a < m and b < 2 ** 20, even single precision has the quotient to within one, so the rest fits.
  local function short(a, b, m)
    return (a * b - math.floor(a / m * b + 0.5) * m) % m
  end

  function multiply_modulo(a, b, m)
    if m > 0x7FFFFFFF then return exact_multiply(a, b) % m end
    a, b = a % m, b % m
    if b < 0x100000 then return short(a, b, m) end
    if a < 0x100000 then return short(b, a, m) end
    return (short(short(a, b >> 16, m), 0x10000, m) - m + short(a, b & 0xFFFF, m)) % m
  end
end

-- pow(base, exp, mod)
do
  local function inverse(a, m)
    local x, y, rest = 1, 0, m
    while rest ~= 0 do
      x, y, a, rest = y, Large.__sub(x, Large.__mul(a // rest, y)), rest, a % rest
    end
    if a ~= 1 then fail(ValueError, "base is not invertible for the given modulus") end
    return x % m
  end

  function pow(base, exp, mod)
    if not mod then
      local answer = overloaded("pow", base, exp)
      if answer ~= NotImplemented then return answer end
      return power(plain(base), plain(exp))
    end
    if class_of(base).__pow__ then
      local answer = base:__pow__(exp, mod)
      if answer ~= NotImplemented then return answer end
      local names = type_name(base) .. "', '" .. type_name(exp) .. "', '" .. type_name(mod)
      fail(TypeError, "unsupported operand type(s) for ** or pow(): '" .. names .. "'")
    end
    base, exp, mod = plain(base), plain(exp), plain(mod)
    if mod == 0 then fail(ValueError, "pow() 3rd argument cannot be 0") end
    local m = mod < 0 and Large.__unm(mod) or mod
    local result = 1 % m
    base = base % m
    if exp < 0 then base, exp = inverse(base, m), Large.__unm(exp) end
    while exp ~= 0 do
      if exp & 1 == 1 then result = multiply_modulo(result, base, m) end
      base, exp = multiply_modulo(base, base, m), exp // 2
    end
    return result % mod
  end
end

-- a << b
function shift_left(a, b)
  if b < 0 then fail(ValueError, "negative shift count") end
  if b < 31 then
    local shifted = a << b
    if shifted // (1 << b) == a then return shifted end
  end
  return Large.__shl(a, b)
end

-- a >> b. Lua's own shift fills with zeros, and Python's with the sign.
function shift_right(a, b)
  if b < 0 then fail(ValueError, "negative shift count") end
  if b < 31 then return a // (1 << b) end
  if type(a) == "table" then return a:shift_right(b) end
  if b > 64 then b = 64 end
  return a < 0 and ~(~a >> b) or a >> b
end

-- abs(x)
function abs(x)
  if type(x) ~= "number" then
    local method = class_of(x).__abs__
    if method then return method(x) end
    x = plain(x)
  end
  return (exact_abs(x))
end

-- round(x) and round(x, digits). Halves go to the even neighbour.
do
  local function is_rounded_up(x, unit)
    local rest = x % unit
    return rest > unit - rest or rest == unit - rest and x // unit % 2 == 1
  end

  local function float_to_multiple(x, unit)
    local down = x - x % unit
    return is_rounded_up(x, unit) and down + unit or down
  end

  function round(x, digits)
    if type(x) ~= "number" then
      local method = class_of(x).__round__
      if method and digits then return method(x, digits) end
      if method then return method(x) end
      x = plain(x)
      if not is_number(x) then fail(TypeError, "type " .. type_name(x) .. " doesn't define __round__ method") end
    end
    if math.type(x) ~= "float" then
      if not digits or digits >= 0 then return x end
      if digits < -(int_bit_length(x) // 3 + 1) then return 0 end
      local unit = large_int("1" .. ("0"):rep(-digits))
      return (exact_multiply(exact_add(x // unit, is_rounded_up(x, unit) and 1 or 0), unit))
    end
    if not digits then return (nearest(x)) end
    if x - x ~= 0 or digits > 99 then return x end
    if digits >= 0 then return tonumber(("%." .. digits .. "f"):format(x) .. "e0") end
    local unit = 10 ^ -math.max(digits, -400)
    if math.abs(x) <= unit / 2 then return x * 0 end
    return x < 0 and -float_to_multiple(-x, unit) or float_to_multiple(x, unit)
  end
end
