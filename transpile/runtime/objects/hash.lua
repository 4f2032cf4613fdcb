-- hash(x). Equal values agree. Only whole numbers have CPython's own figure, which elsewhere needs 64 bits.
do
  local MODULUS = 16777213

  function hash(x)
    local meta = class_of(x)
    if meta.__hash__ then return meta.__hash__(x) end
    local sum = 7
    if meta.__hashed then x = hashed_fields(x) end
    if meta.__hashed or meta.__kind == "tuple" then
      for i = 0, x.n - 1 do sum = (sum * 61 + hash(x[i]) % MODULUS) % MODULUS end
      return sum
    end
    if meta.__kind == "frozenset" then
      for item in dict_walk(x) do
        local own = hash(unboxed(item)) % MODULUS
        for _ = 1, 4 do own = ((own ~ own >> 11) * 113 + 1) % MODULUS end -- or equal sums would collide
        sum = (sum + own) % MODULUS
      end
      return sum
    end
    local key = key_of(x)
    local whole = type(key) == "number" and math.tointeger(key)
    if whole then return whole == -1 and -2 or whole end
    local text = key_part(key)
    for i = 1, #text do sum = (sum * 61 + text:byte(i)) % MODULUS end
    return sum
  end
end
