-- The math module.

-- The number that a function of `math` takes a value for.
function real(x)
  if is_number(x) then return x end
  local method = class_of(x).__float__
  if method then return method(x) * 1.0 end
  return plain(x)
end

-- Calls a function of `math` with values that may be objects with __float__.
function math_of_reals(builtin, ...)
  local args = table.pack(...)
  for i = 1, args.n do args[i] = real(args[i]) end
  return (builtin(table.unpack(args, 1, args.n)))
end

-- A function of `math` as a value that also takes objects with __float__. It is the same value every time.
do
  local made = {}

  function on_reals(builtin)
    made[builtin] = made[builtin] or function(...) return (math_of_reals(builtin, ...)) end
    return made[builtin]
  end
end

-- Raises what math's functions raise outside their domain.
function domain_error()
  fail(ValueError, "math domain error")
end

-- Passes a result on, unless a finite argument made it infinite.
function unless_overflowed(result, argument)
  if math.abs(result) == math.huge and argument - argument == 0 then fail(OverflowError, "math range error") end
  return result
end

-- math.floor(x)
function math_floor(x)
  if type(x) == "table" and x.__kind ~= "int" then
    if getmetatable(x).__floor__ then return x:__floor__() end
    x = x:__float__()
  end
  return math.tointeger(x // 1) or whole(x)
end

-- math.ceil(x)
function math_ceil(x)
  if type(x) == "table" and x.__kind ~= "int" then
    if getmetatable(x).__ceil__ then return x:__ceil__() end
    x = x:__float__()
  end
  return whole(math.type(x) == "float" and -(-x // 1) or x)
end

-- math.trunc(x)
function math_trunc(x)
  if type(x) == "table" and x.__kind ~= "int" then return x:__trunc__() end
  return (truncated(x))
end

-- math.fabs(x)
function math_fabs(x)
  return math.abs(x * 1.0)
end

-- math.copysign(x, y). Only its bits tell the sign of a zero or a NaN.
function math_copysign(x, y)
  local size = math.abs(x * 1.0)
  return string.pack(">n", y * 1.0):byte() >= 128 and -size or size
end

-- math.fmod(x, y)
function math_fmod(x, y)
  local rest = math.fmod(x * 1.0, y * 1.0)
  if rest ~= rest and x == x and y == y then domain_error() end
  return rest
end

-- math.remainder(x, y)
function math_remainder(x, y)
  local size, unit = math.abs(x * 1.0), math.abs(y * 1.0)
  local rest = math_fmod(size, unit)
  if rest > unit - rest or rest == unit - rest and math.fmod(size, unit * 2.0) > unit then rest = rest - unit end
  return math_copysign(1, x) * rest
end

-- math.modf(x)
function math_modf(x)
  x = x * 1.0
  if math.abs(x) == math.huge then return tuple_of(math_copysign(0, x), x) end
  local fraction = math.fmod(x, 1)
  return tuple_of(fraction, math_copysign(x - fraction, x))
end

-- math.frexp(x)
function math_frexp(x)
  local exponent = 0
  x = x * 1.0
  if x ~= 0 and x - x == 0 then
    while math.abs(x) >= 1 do x, exponent = x / 2, exponent + 1 end
    while math.abs(x) < 0.5 do x, exponent = x * 2, exponent - 1 end
  end
  return tuple_of(x, exponent)
end

-- math.ldexp(x, exponent), in two steps since the power of two alone may not fit.
function math_ldexp(x, exponent)
  if x == 0 or x - x ~= 0 then return x * 1.0 end
  exponent = math.max(math.min(exponent, 2046), -2200)
  return unless_overflowed(x * 2 ^ (exponent // 2) * 2 ^ (exponent - exponent // 2), x)
end

-- math.isfinite(x)
function math_isfinite(x)
  return x - x == 0
end

-- math.isinf(x)
function math_isinf(x)
  return math.abs(x * 1.0) == math.huge
end

-- math.isnan(x)
function math_isnan(x)
  return x ~= x
end

-- math.isclose(a, b, rel_tol=, abs_tol=). CPython's default tolerance is finer than single precision.
function math_isclose(a, b, relative, absolute)
  relative, absolute = relative or (string.packsize("n") == 4 and 1e-5 or 1e-9), absolute or 0
  if relative < 0 or absolute < 0 then fail(ValueError, "tolerances must be non-negative") end
  a, b = a * 1.0, b * 1.0
  if a == b then return true end
  if a - a ~= 0 or b - b ~= 0 then return false end
  local gap = math.abs(a - b)
  return gap <= math.abs(relative * a) or gap <= math.abs(relative * b) or gap <= absolute
end

-- math.sqrt(x)
function math_sqrt(x)
  if x < 0 then domain_error() end
  if type(x) == "table" then
    local top, exponent = x:scaled()
    if exponent + x.bits > 1026 then x:float() end -- raises
    return unless_overflowed(math.sqrt(top * (1 + exponent % 2)) * 2 ^ (exponent // 2), top)
  end
  return math.sqrt(x)
end

-- math.pow(x, y)
function math_pow(x, y)
  local result = x ^ y
  if x - x ~= 0 or y - y ~= 0 then return result end
  if result ~= result or x == 0 and y < 0 then domain_error() end
  return unless_overflowed(result, x)
end

-- math.exp(x)
function math_exp(x)
  return unless_overflowed(math.exp(x * 1.0), x)
end

-- math.exp2(x)
function math_exp2(x)
  return unless_overflowed(2 ^ x, x)
end

-- A logarithm in one of Lua's bases. An int may be too large for a float.
function logarithm(x, base)
  if x <= 0 then domain_error() end
  if type(x) == "number" then return math.log(x, base) end
  if x < 2 ^ 127 or x.bits > 32 and x:bit_length() < 1024 then return math.log(x:float(), base) end
  local top, exponent = x:scaled()
  return math.log(top / 2 ^ (x.bits - 2), base) + math.log(2, base) * (exponent + x.bits - 2)
end

-- math.log(x, base)
function math_log(x, base)
  if base then return (true_divide(logarithm(x), logarithm(base))) end
  return (logarithm(x))
end

-- math.log2(x)
function math_log2(x)
  return (logarithm(x, 2))
end

-- math.log10(x)
function math_log10(x)
  return (logarithm(x, 10))
end

-- math.sin(x)
function math_sin(x)
  if x - x ~= 0 and x == x then domain_error() end
  return math.sin(x * 1.0)
end

-- math.cos(x)
function math_cos(x)
  if x - x ~= 0 and x == x then domain_error() end
  return math.cos(x * 1.0)
end

-- math.tan(x)
function math_tan(x)
  if x - x ~= 0 and x == x then domain_error() end
  return math.tan(x * 1.0)
end

-- math.asin(x)
function math_asin(x)
  if x < -1 or x > 1 then domain_error() end
  return math.asin(x)
end

-- math.acos(x)
function math_acos(x)
  if x < -1 or x > 1 then domain_error() end
  return math.acos(x)
end

-- math.atan(x) and math.atan2(y, x)
function math_atan(y, x)
  return math.atan(y * 1.0, (x or 1) * 1.0)
end

-- math.degrees(x)
function math_degrees(x)
  return math.deg(x * 1.0)
end

-- math.radians(x)
function math_radians(x)
  return math.rad(x * 1.0)
end

-- Up to here, a length is the root of the plain sum of the squares. That may be a unit out in the last place,
-- which single precision can bear. With 64 bits, the last digit has to be CPython's.
LONGEST_PLAIN = string.packsize("n") == 4 and 1e18 or 0

-- math.hypot(x, y)
function hypot(x, y)
  x, y = x * 1.0, y * 1.0
  local length = math.sqrt(x * x + y * y)
  if (length > 1e-15 and length < LONGEST_PLAIN) or (x == 0 and y == 0) then return length end
  return math_hypot(x, y)
end

-- math.hypot(*coordinates). Where the plain sum will not do, it carries the rounding errors of the squares along
-- and corrects the root for them, as CPython does.
do
  local splitter = string.packsize("n") == 4 and 4097 or 134217729

  local function square(x)
    local spread_out = x * splitter
    local high = spread_out - (spread_out - x)
    local low, rounded = x - high, x * x
    return rounded, high * high - rounded + 2 * high * low + low * low
  end

  function math_hypot(...)
    local values, squares, largest, has_nan = { ... }, 0.0, 0.0, false
    for i = 1, #values do
      local side = values[i] * 1.0
      squares = squares + side * side
    end
    local length = math.sqrt(squares)
    if length > 1e-15 and length < LONGEST_PLAIN then return length end
    for i = 1, #values do
      values[i] = math.abs(values[i] * 1.0)
      largest, has_nan = math.max(largest, values[i]), has_nan or values[i] ~= values[i]
    end
    if largest == math.huge then return largest end
    if has_nan then return math.huge * 0 end
    if largest == 0 then return largest end
    local scale, total, lost = 2 ^ (math.log(largest, 2) // 1), 0.0, 0.0
    for i = 1, #values do
      local rounded, rest = square(values[i] / scale)
      local larger, smaller = math.max(total, rounded), math.min(total, rounded)
      total = larger + smaller
      lost = lost + rest + (smaller - (total - larger))
    end
    local root = math.sqrt(total)
    local rounded, rest = square(root)
    return (root + (total - rounded + (lost - rest)) / (2 * root)) * scale
  end
end

-- math.dist(p, q)
function math_dist(p, q)
  local from, to, gaps = sequence_of(p), sequence_of(q), {}
  if from.n ~= to.n then fail(ValueError, "both points must have the same number of dimensions") end
  for i = 1, from.n do gaps[i] = real(from[i - 1]) * 1.0 - real(to[i - 1]) end
  return math_hypot(table.unpack(gaps))
end

-- math.fsum(iterable), by Shewchuk's method: the exact sum is kept as floats that do not overlap.
function math_fsum(iterable)
  local parts, count, special = {}, 0, 0.0
  for item in iter(iterable) do
    local x = real(item) * 1.0
    if x - x ~= 0 then
      if x == -special then fail(ValueError, "-inf + inf in fsum") end
      special = special + x
    else
      local kept = 0
      for i = 1, count do
        local y = parts[i]
        if math.abs(x) < math.abs(y) then x, y = y, x end
        local high = x + y
        local low = y - (high - x)
        if low ~= 0 then parts[kept + 1], kept = low, kept + 1 end
        x = high
      end
      if x - x ~= 0 then fail(OverflowError, "intermediate overflow in fsum") end
      if x ~= 0 then parts[kept + 1], kept = x, kept + 1 end
      count = kept
    end
  end
  if special ~= 0 or count == 0 then return special end
  local total, low = parts[count], 0
  while count > 1 and low == 0 do
    count = count - 1
    local before = total
    total = before + parts[count]
    low = parts[count] - (total - before)
  end
  -- What is left may tip a result that lies exactly between two floats.
  local tips = count > 1 and low ~= 0 and (low < 0) == (parts[count - 1] < 0)
  return tips and total + low * 2 - total == low * 2 and total + low * 2 or total
end

-- math.prod(iterable, start=)
function math_prod(iterable, start)
  local product = start == nil and 1 or start
  for item in iter(iterable) do product = times(product, item) end
  return product
end

-- math.gcd(*integers)
function math_gcd(a, b, ...)
  a, b = a or 0, b or 0
  while b ~= 0 do a, b = b, a % b end
  if ... then return math_gcd(a, ...) end
  return (exact_abs(a))
end

-- math.isqrt(n). Newton's method comes down to it from a guess that is not too low.
function math_isqrt(n)
  if n < 0 then fail(ValueError, "isqrt() argument must be nonnegative") end
  local root = n <= 0x7FFFFFFF and math.floor(math.sqrt(n)) + 1 or shift_left(1, (int_bit_length(n) + 1) // 2)
  while root > 0 and root > n // root do root = exact_add(root, n // root) // 2 end
  return root
end
