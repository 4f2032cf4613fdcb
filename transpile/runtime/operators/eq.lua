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

  function eq(a, b)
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
      local answer = ask_both(a, b, "__eq__", "__eq__")
      if answer ~= NotImplemented then return answer end
    end
    if a == b then return true end
    if left.__sequence then return left.__kind == right.__kind and same_items(a, b) end
    if left.__keyed then return left.__keyed == right.__keyed and same_entries(a, b) end
    return plain(a) == plain(b)
  end
end
