-- copy.deepcopy(x). What the original shares, or holds of itself, the copy does too.
do
  -- The method and the object behind each bound method, worked out once for a copy.
  local function bindings(copies)
    if not copies[bindings] then
      local found = {}
      for receiver, methods in next, bound_methods do
        for method, bound in next, methods do found[bound] = { method = method, receiver = receiver } end
      end
      copies[bindings] = found
    end
    return copies[bindings]
  end

  local function named_like(copy, original)
    function_names[copy] = function_names[original]
    return copy
  end

  local function copied(x, copies)
    if type(x) == "userdata" and not copies[x] then copies[x] = sdk_copy(x) end
    if copies[x] then return copies[x] end
    if type(x) == "function" then
      local bound = bindings(copies)[x]
      return bound and named_like(bound_method(bound.method, copied(bound.receiver, copies)), x) or function_copy(x)
    end
    if type(x) ~= "table" then return x end
    local meta = class_of(x)
    if meta.__deepcopy__ then
      copies[x] = x:__deepcopy__(dict_new()) -- its memo is of no use without id()
      return copies[x]
    end
    if meta.__keyed then
      local copy = setmetatable({ [ORDER] = { n = 0, factory = x[ORDER].factory } }, meta)
      copies[x] = copy
      for key, value in dict_walk(x) do dict_setitem(copy, copied(unboxed(key), copies), copied(value, copies)) end
      return copy
    end
    if meta.__kind == "generator" then fail(TypeError, "cannot pickle 'generator' object") end
    if not (meta.__kind or meta.__name) or meta.__kind == "enum" then return x end
    local copy = {}
    copies[x] = copy
    for name, value in next, x do copy[name] = value end
    if meta.__kind == "deque" then copy.slots = {} end
    setmetatable(copy, meta)
    if not meta.__sequence then
      for name, value in next, x do copy[name] = copied(value, copies) end
    elseif meta.__kind ~= "range" then
      local is_same = meta == Tuple
      for i = 0, x.n - 1 do
        copy[i] = copied(x[i], copies)
        is_same = is_same and rawequal(copy[i], x[i])
      end
      if is_same then copies[x] = x end
    end
    return copies[x]
  end

  function deep_copy(x)
    return copied(x, {})
  end
end
