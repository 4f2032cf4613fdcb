-- The metatable of Counters, in which a key that is not there counts as zero.
Counter = { __kind = "dict", __keyed = "dict", __name = "Counter", __newindex = Dict.__newindex }

do
  local function each_count(a, b, visit)
    for key, count in dict_walk(a) do visit(unboxed(key), count, dict_get(b, unboxed(key), 0)) end
    for key, count in dict_walk(b) do
      if not dict_contains(a, unboxed(key)) then visit(unboxed(key), 0, count) end
    end
  end

  local function combined(a, b, combine)
    if class_of(b) ~= Counter then return NotImplemented end
    local result = counter_from()
    each_count(a, b, function(key, x, y)
      local count = combine(x, y)
      if count > 0 then dict_setitem(result, key, count) end
    end)
    return result
  end

  local function within(a, b)
    local holds = true
    each_count(a, b, function(_, x, y) holds = holds and x <= y end)
    return holds
  end

  function Counter.__missing__() return 0 end
  function Counter.__delitem__(counter, key) dict_pop(counter, key) end
  function Counter.__add__(a, b) return combined(a, b, exact_add) end
  function Counter.__sub__(a, b) return combined(a, b, function(x, y) return x - y end) end
  function Counter.__or__(a, b) return combined(a, b, math.max) end
  function Counter.__and__(a, b) return combined(a, b, math.min) end
  function Counter.__iadd__(a, b) return dict_become(a, Counter.__add__(a, counter_from(b))) end
  function Counter.__isub__(a, b) return dict_become(a, Counter.__sub__(a, counter_from(b))) end
  function Counter.__ior__(a, b) return dict_become(a, Counter.__or__(a, counter_from(b))) end
  function Counter.__iand__(a, b) return dict_become(a, Counter.__and__(a, counter_from(b))) end
  function Counter.__pos__(a) return Counter.__add__(a, counter_from()) end
  function Counter.__neg__(a) return Counter.__sub__(counter_from(), a) end
  function Counter.__le__(a, b) return within(a, b) end
  function Counter.__ge__(a, b) return within(b, a) end
  function Counter.__lt__(a, b) return within(a, b) and not within(b, a) end
  function Counter.__gt__(a, b) return within(b, a) and not within(a, b) end

  function Counter.__eq__(a, b)
    if class_of(b) ~= Counter then return NotImplemented end
    return within(a, b) and within(b, a)
  end

  function Counter.__show(counter, entries)
    return "Counter(" .. (counter[ORDER].n > 0 and entries(dict_from(counter_most_common(counter))) or "") .. ")"
  end
end
