-- Equality and order of values whose types are only known at run time.

-- The truth of what a comparison method gave, for a class whose methods may give something other than a bool.
function verdict(answer)
  return answer == NotImplemented and answer or truthy(answer)
end

-- Tries a's comparison method and b's mirror of it; a subclass on the right goes first. Unless the answer is
-- wanted `raw`, it is a bool or NotImplemented.
function ask_both(a, b, name, mirror, raw)
  local left, right = class_of(a), class_of(b)
  local first, second = left[name], right[mirror]
  if second and left ~= right and isinstance(b, left) then first, second, a, b = second, first, b, a end
  local answer = NotImplemented
  if first then answer = first(a, b) end
  if second and answer == NotImplemented then answer = second(b, a) end
  if (left.__vague or right.__vague) and not raw then return verdict(answer) end
  return answer
end

-- a == b
do
  local function same_items(a, b)
    if a.n ~= b.n then return false end
    for i = 0, a.n - 1 do
      local x, y = a[i], b[i]
      if x ~= y and (type(x) == "number" and type(y) == "number" or not eq(x, y)) and (x == x or not same_nan(x, y)) then
        return false
      end
    end
    return true
  end

  local function same_entries(a, b)
    local order = a[ORDER]
    if order.n ~= b[ORDER].n then return false end
    for i = 1, #order do
      local key = order[i]
      if key then
        local x, y = a[key], b[(order.chains or b[ORDER].chains) and key_in(b, a, key) or key]
        if x ~= y and (y == nil or not same(unboxed(x), unboxed(y))) then return false end
      end
    end
    return true
  end

  local function same_fields(a, b, names)
    if names.check then return same_items(compared_fields(a), compared_fields(b)) end
    for i = 1, #names do
      local x, y = a[names[i]], b[names[i]]
      if x ~= y and not eq(x, y) and (x == x or not same_nan(x, y)) then return false end
    end
    return true
  end

  function eq(a, b, raw)
    local kind = type(a)
    if kind == type(b) then
      if kind ~= "table" then return a == b end
      local meta = getmetatable(a)
      if meta == getmetatable(b) and meta and not meta.__eq__ then
        if meta.__sequence then return same_items(a, b) end
        if meta.__compared then return same_fields(a, b, meta.__compared) end
        if not meta.__keyed then return a == b end
      end
    end
    local left, right = class_of(a), class_of(b)
    if left.__eq__ or (right.__eq__ and not (left.__fields and right.__fields)) then
      local answer = ask_both(a, b, "__eq__", "__eq__", raw)
      if answer ~= NotImplemented then return answer end
    end
    if a == b then return true end
    if left.__sequence then return left.__kind == right.__kind and same_items(a, b) end
    if left.__keyed then return left.__keyed == right.__keyed and same_entries(a, b) end
    return plain(a) == plain(b)
  end
end

-- a == b for two instances of one dataclass, or Nones, where Lua's == on their fields is Python's.
function record_equal(a, b)
  if not (a and b) then return a == b end
  local names = a.__compared
  for i = 1, #names do
    if a[names[i]] ~= b[names[i]] then return false end
  end
  return true
end

-- `!=` in a program where some class defines __ne__, or a NamedTuple defines __eq__ alone.
function ne(a, b, raw)
  for _ = 1, 2 do
    local meta = type(a) == "table" and getmetatable(a)
    if meta and meta.__ne__ then
      local result = meta.__ne__(a, b)
      if meta.__vague and not raw then result = verdict(result) end
      if result ~= NotImplemented then return result end
    end
    a, b = b, a
  end
  if kind_of(a) == "tuple" and kind_of(b) == "tuple" then return not eq(tuple_from(a), tuple_from(b)) end
  return not eq(a, b)
end

-- How containers compare their items: identity first, then ==.
function same(a, b)
  return a == b or eq(a, b) or same_nan(a, b)
end

-- Whether two values are one and the same NaN.
function same_nan(a, b)
  return a ~= a and b ~= b and string.pack("n", a) == string.pack("n", b)
end

-- A result of arithmetic. Containers find a NaN by its identity, so each new one gets a number in its spare bits.
do
  local count = 0

  function own_nan(x)
    if x == x then return x end
    count = count % 0x3FFFFF + 1
    return (string.unpack("<n", string.pack("<I3", count | 0xC00000) .. string.pack("<n", x):sub(4)))
  end
end

-- Orders any two values; op is "<", "<=", ">" or ">=".
do
  local methods = { ["<"] = "__lt__", ["<="] = "__le__", [">"] = "__gt__", [">="] = "__ge__" }
  local mirrors = { ["<"] = "__gt__", ["<="] = "__ge__", [">"] = "__lt__", [">="] = "__le__" }

  local function holds(op, a, b)
    if op == "<" then return a < b end
    if op == ">" then return a > b end
    if op == "<=" then return a <= b end
    return a >= b
  end

  local function compare_items(op, a, b, raw)
    for i = 0, math.min(a.n, b.n) - 1 do
      local x, y = a[i], b[i]
      if not same(x, y) then return compare(op, x, y, raw) end
    end
    return holds(op, a.n, b.n)
  end

  function compare(op, a, b, raw)
    local kind = type(a)
    if (kind == "number" or kind == "string") and kind == type(b) then return holds(op, a, b) end
    local left, right = class_of(a), class_of(b)
    -- These have every comparison of their own, so the right operand's is not asked for.
    local has_all = left.__fields and right.__fields or left == right and (left.__ordered or left.__mixed)
    if left[methods[op]] or (right[mirrors[op]] and not has_all) then
      local answer = ask_both(a, b, methods[op], mirrors[op], raw)
      if answer ~= NotImplemented then return answer end
    end
    if left.__sequence and left.__kind == right.__kind and left.__kind ~= "range" then
      return compare_items(op, a, b, raw)
    end
    if left.__ordered and left == right then
      return compare_items(op, compared_fields(a, left.__ordered), compared_fields(b, left.__ordered), raw)
    end
    if left.__keyed == "set" and right.__keyed == "set" then
      if not holds(op, a[ORDER].n, b[ORDER].n) then return false end
      if op == ">" or op == ">=" then return set_within(b, a) end
      return set_within(a, b)
    end
    local x, y = plain(a), plain(b)
    kind = type(x)
    if is_number(x) and is_number(y) or kind == "string" and kind == type(y) then return holds(op, x, y) end
    fail(TypeError, ("'%s' not supported between instances of '%s' and '%s'"):format(op, type_name(a), type_name(b)))
  end
end

-- a < b. Sorting and heaps lean on it, so tuples that start with numbers and a class's own __lt__ are quick.
function lt(a, b)
  local kind = type(a)
  if kind == "table" then
    local meta = getmetatable(a)
    if meta == getmetatable(b) then
      if meta == Tuple then
        for i = 0, (a.n < b.n and a.n or b.n) - 1 do
          local x, y = a[i], b[i]
          if x ~= y then
            if type(x) == "number" and type(y) == "number" and x == x then return x < y end
            if not same(x, y) then return lt(x, y) end
          end
        end
        return a.n < b.n
      elseif meta and meta.__lt__ then
        local answer = meta.__lt__(a, b)
        if meta.__vague then answer = verdict(answer) end
        if answer ~= NotImplemented then return answer end
      end
    end
  elseif (kind == "number" or kind == "string") and kind == type(b) then
    return a < b
  end
  return compare("<", a, b)
end

-- a <= b
function le(a, b)
  return compare("<=", a, b)
end

-- a > b
function gt(a, b)
  if type(a) == "number" and type(b) == "number" then return a > b end
  return compare(">", a, b)
end

-- a >= b
function ge(a, b)
  return compare(">=", a, b)
end
