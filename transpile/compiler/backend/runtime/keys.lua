-- Hashing, and the Lua keys that stand for Python's in dicts and sets.

-- A program that has large ints puts `as_int` here, for a float that is equal to one.
float_keys = {}

-- The Lua key for a Python key: values that Python finds equal get the same one. An object whose class decides
-- that, or that may change, has a key only within one dict; with no dict given, this is nil for it.
do
  local number_type, has_probed = math.type, false

  local function joined(prefix, items)
    for i = 0, items.n - 1 do
      local item = items[i]
      if number_type(item) ~= "integer" then
        item = key_of(item)
        if not item then return nil end
        item = key_part(item)
      end
      prefix = prefix .. item .. ","
    end
    return prefix
  end

  local function compared(x, dict, meta)
    if not dict then return nil end
    has_probed = true
    local is_record = meta.__hashed and not (meta.__eq__ or meta.__hash__)
    local hashed = is_record and joined("", hashed_fields(x)) or hash(x)
    return probe(dict, x, tostring(hashed))
  end

  function key_of(x, dict, is_sought)
    if has_probed and dict and dict[ORDER].chains then -- a built-in value may equal one of its objects
      local own = key_of(x)
      if own then return dict[own] == nil and probe(dict, x, tostring(hash(x)), true) or own end
    end
    local meta = getmetatable(x)
    if meta == Tuple and x.n == 2 then
      local a, b = x[0], x[1]
      if number_type(a) == "integer" and number_type(b) == "integer" then return "\xFE" .. a .. "," .. b .. "," end
    elseif type(x) ~= "table" then
      if x == nil then return NONE end
      if x ~= x then return "\xFA" .. string.pack("n", x) end
      if float_keys.as_int and number_type(x) == "float" then return float_keys.as_int(x) end
      return x == true and 1 or x or 0
    end
    if not meta then return x end
    if meta.__mixed then return x.value end
    if meta.__hash__ then return compared(x, dict, meta) end
    if meta.__kind == "tuple" then return not meta.__eq__ and joined("\xFE", x) or compared(x, dict, meta) end
    if meta.__key then return meta.__key(x) or compared(x, dict, meta) end
    if meta.__hashed then
      local is_fixed = meta.__hashed == true and not meta.__eq__
      return is_fixed and joined(("\xFD%p,"):format(meta), compared_fields(x)) or compared(x, dict, meta)
    end
    if not (meta.__eq__ or meta.__compared or meta.__sequence or meta.__keyed) then return x end
    if is_sought and meta.__kind == "set" then return key_of(frozenset_from(x), dict) end
    fail(TypeError, "unhashable type: '" .. type_name(x) .. "'")
  end
end

-- A Lua key as text that no unequal key shares, for building the keys of tuples.
function key_part(key)
  local kind = type(key)
  if kind == "string" then return #key .. ":" .. key end
  if kind == "number" then return math.tointeger(key) and ("%d"):format(key) or ("%.17e"):format(key) end
  if class_of(key).__kind == "int" then return "L" .. key_part(key.id) end
  return ("@%p"):format(key) -- the dict keeps the original key, and so this address, alive
end

-- The Lua key in one dict for an entry of another, where either has probed keys. It keeps its stored hash.
function key_in(dict, source, key)
  if not (dict[ORDER].chains or source[ORDER].chains) then return key end
  local original, hashed = unboxed(dict_original(source, key)), type(key) == "string" and key:match("^\xF9(.*)#")
  return hashed and probe(dict, original, hashed) or key_of(original, dict)
end

-- The Lua key in one dict for an object that has to be compared, as in CPython: of the entries that were stored
-- with the same hash, the one that equals it, or else a free one. `chains` counts them where there are several.
do
  -- Its class may find it equal to a built-in key. Those are stored with no hash, so each is hashed here, once.
  local function among_built_ins(dict, x, hashed)
    local order = dict[ORDER]
    local known = order.scanned and order.by_hash or {}
    for i = (order.scanned or 0) + 1, #order do
      local key = order[i]
      if key and not (type(key) == "string" and key:find("^\xF9")) then
        local own = tostring(hash(unboxed(dict_original(dict, key))))
        known[own] = known[own] or {}
        known[own][key] = true
      end
    end
    order.by_hash, order.scanned = known, #order
    if not known[hashed] then return nil end
    for key in next, known[hashed] do
      if dict[key] ~= nil and same(unboxed(dict_original(dict, key)), x) then return key end
    end
  end

  function probe(dict, x, hashed, is_built_in)
    local order = dict[ORDER]
    local chains, free = order.chains or {}, nil
    order.chains = chains
    for i = 1, chains[hashed] or 1 do
      local key = "\xF9" .. hashed .. "#" .. i
      if dict[key] == nil then
        free = free or key
      elseif same(order.originals[key], x) then
        return key
      end
    end
    if is_built_in then return nil end
    local meta = getmetatable(x)
    local found = (meta.__eq__ or meta.__kind) and among_built_ins(dict, x, hashed)
    if found or free then return found or free end
    chains[hashed] = (chains[hashed] or 1) + 1
    return "\xF9" .. hashed .. "#" .. chains[hashed]
  end
end

-- hash(x). Equal values agree. Only whole numbers have CPython's own figure.
do
  local MODULUS = 16777213

  function hash(x)
    local meta = class_of(x)
    if meta.__hash__ then return (plain(meta.__hash__(x))) end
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
    if whole and math.maxinteger > 0x7FFFFFFF then whole = math.fmod(whole, math.maxinteger >> 2) end -- 2 ** 61 - 1
    whole = whole or class_of(key).__kind == "int" and key:hash()
    if whole then return whole == -1 and -2 or whole end
    local text = key_part(key)
    for i = 1, #text do sum = (sum * 61 + text:byte(i)) % MODULUS end
    return sum
  end
end
