-- pow(base, exp, mod). With a modulus nothing overflows on the way, however large the operands.
do
  local function add(a, b, m)
    return a >= m - b and a - (m - b) or a + b
  end

  local function multiply(a, b, m)
    if a == 0 or b <= math.maxinteger // a then return a * b % m end
    local product = 0
    while b > 0 do
      if b & 1 == 1 then product = add(product, a, m) end
      a, b = add(a, a, m), b >> 1
    end
    return product
  end

  local function inverse(a, m)
    local x, y, rest = 1, 0, m
    while rest ~= 0 do
      x, y, a, rest = y, x - a // rest * y, rest, a % rest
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
    local m = math.abs(mod)
    local result = 1 % m
    base = base % m
    if exp < 0 then base, exp = inverse(base, m), -exp end
    while exp ~= 0 do
      if exp & 1 == 1 then result = multiply(result, base, m) end
      base, exp = multiply(base, base, m), exp >> 1
    end
    return result % mod
  end
end
