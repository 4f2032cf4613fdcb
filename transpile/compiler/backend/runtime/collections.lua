-- Counter, defaultdict and OrderedDict.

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
  function Counter.__sub__(a, b) return combined(a, b, exact_subtract) end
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

-- Counter(iterable) and Counter(mapping)
function counter_from(source)
  local counter = setmetatable(dict_new(), Counter)
  counter_tally(counter, source, 1)
  return counter
end

-- Adds items, or a mapping's counts, to a Counter (`sign` 1) or takes them away (-1).
function counter_tally(counter, source, sign)
  if class_of(source).__kind == "dict" then
    for key, count in dict_walk(source) do
      local change = exact_multiply(plain(count), sign)
      dict_setitem(counter, unboxed(key), exact_add(dict_get(counter, unboxed(key), 0), change))
    end
  elseif source ~= nil then
    for item in iter(source) do
      local key = key_of(item, counter)
      local count = counter[key]
      if count then counter[key] = exact_add(count, sign) else dict_store(counter, key, item, sign) end
    end
  end
end

-- Counter.update(source)
function counter_update(counter, source)
  counter_tally(counter, source, 1)
end

-- Counter.subtract(source)
function counter_subtract(counter, source)
  counter_tally(counter, source, -1)
end

-- Counter.elements()
function counter_elements(counter)
  local entries, key, left = dict_walk(counter), nil, 0
  return function()
    while left and left <= 0 do key, left = entries() end
    left = left and left - 1
    return key
  end
end

-- Counter.most_common(n)
function counter_most_common(counter, n)
  local ranked = sorted(dict_items(counter), function(item) return item[1] end, true)
  return n and list_slice(ranked, 0, math.max(n, 0)) or ranked
end

-- Counter.total()
function counter_total(counter)
  local total = 0
  for count in dict_each_value(counter) do total = exact_add(total, count) end
  return total
end

-- defaultdict(factory, other)
do
  local DefaultDict = { __kind = "dict", __keyed = "dict", __name = "defaultdict", __newindex = Dict.__newindex }

  function DefaultDict.__missing__(dict, key)
    local factory = dict[ORDER].factory or fail(KeyError, key)
    local value = factory()
    dict_setitem(dict, key, value)
    return value
  end

  -- Generic code may show a factory that has no name. A built-in type is then told by the empty value it makes.
  function DefaultDict.__show(dict, entries)
    local factory = dict[ORDER].factory
    local name = not factory and "None" or function_text(factory)
    if not name then
      local sample = factory()
      if kind_of(sample) == "object" or truthy(sample) then
        not_implemented("this defaultdict's factory has no repr: show dict(...) of it")
      end
      name = "<class '" .. (class_of(sample).__show and "collections." or "") .. type_name(sample) .. "'>"
    end
    return "defaultdict(" .. name .. ", " .. entries(dict) .. ")"
  end

  function defaultdict_from(factory, other)
    local dict = setmetatable({ [ORDER] = { n = 0, factory = factory } }, DefaultDict)
    if other ~= nil then dict_update(dict, other) end
    return dict
  end
end

-- OrderedDict(other). Two of them are equal only if their order is.
do
  local OrderedDict = { __kind = "dict", __keyed = "dict", __name = "OrderedDict", __newindex = Dict.__newindex }

  function OrderedDict.__eq__(dict, other)
    if class_of(other) ~= OrderedDict then return NotImplemented end
    return eq(list_from(dict_items(dict)), list_from(dict_items(other)))
  end

  function OrderedDict.__show(dict)
    return "OrderedDict(" .. (dict[ORDER].n > 0 and repr(list_from(dict_items(dict))) or "") .. ")"
  end

  function ordered_dict_from(other)
    return setmetatable(dict_from(other), OrderedDict)
  end
end

-- OrderedDict.fromkeys(iterable, value)
function ordered_dict_fromkeys(iterable, value)
  return ordered_dict_from(dict_fromkeys(iterable, value))
end

-- OrderedDict.move_to_end(key, last)
function ordered_dict_move_to_end(dict, key, last)
  local stored = key_of(key, dict)
  local value, originals = dict[stored], dict[ORDER].originals
  if value == nil and key == nil then fail(KeyError) end -- CPython takes the key for a list of arguments
  if value == nil and kind_of(key) == "tuple" then fail(KeyError, spread(key)) end
  if value == nil then fail(KeyError, key) end
  local order = dict[ORDER]
  if order[last == false and (order.skipped or 0) + 1 or #order] == stored then return end
  order.moves = (order.moves or 0) + 1
  local original = originals and originals[stored]
  stored = dict_remove(dict, stored)
  if original == nil then original = stored end
  local following = last == false and dict_copy(dict)
  if following then dict_clear(dict) end
  dict_store(dict, stored, original, value)
  if following then dict_merge(dict, following) end
end
