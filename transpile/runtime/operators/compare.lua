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

  local function compare_items(op, a, b)
    for i = 0, math.min(a.n, b.n) - 1 do
      local x, y = a[i], b[i]
      if not same(x, y) then return compare(op, x, y) end
    end
    return holds(op, a.n, b.n)
  end

  function compare(op, a, b)
    local kind = type(a)
    if (kind == "number" or kind == "string") and kind == type(b) then return holds(op, a, b) end
    local left, right = class_of(a), class_of(b)
    -- These have every comparison of their own, so the right operand's is not asked for.
    local has_all = left.__fields and right.__fields or left == right and (left.__ordered or left.__mixed)
    if left[methods[op]] or (right[mirrors[op]] and not has_all) then
      local answer = ask_both(a, b, methods[op], mirrors[op])
      if answer ~= NotImplemented then return answer end
    end
    if left.__sequence and left.__kind == right.__kind then return compare_items(op, a, b) end
    if left.__ordered and left == right then
      return compare_items(op, compared_fields(a, left.__ordered), compared_fields(b, left.__ordered))
    end
    if left.__keyed == "set" and right.__keyed == "set" then
      if not holds(op, a[ORDER].n, b[ORDER].n) then return false end
      if op == ">" or op == ">=" then return set_within(b, a) end
      return set_within(a, b)
    end
    local x, y = plain(a), plain(b)
    kind = type(x)
    if (kind == "number" or kind == "string") and kind == type(y) then return holds(op, x, y) end
    fail(TypeError, ("'%s' not supported between instances of '%s' and '%s'"):format(op, type_name(a), type_name(b)))
  end
end
