-- copy.deepcopy(x). What the original shares, or holds of itself, the copy does too.
do
  bound_methods.origins = setmetatable({}, { __mode = "k" })

  local function named_like(copy, original)
    function_names[copy] = function_names[original]
    return copy
  end

  local function copied(x, copies)
    if type(x) == "userdata" and not copies[x] then copies[x] = sdk_copy(x) end
    if copies[x] then return copies[x] end
    if type(x) == "function" then
      local origin = bound_methods.origins[x]
      if origin then return named_like(bound_method(origin[1], copied(origin[2], copies)), x) end
      copies[x] = function_copy(x, function(item) return copied(item, copies) end)
      return copies[x]
    end
    if type(x) ~= "table" then return x end
    local meta = class_of(x)
    if meta.__deepcopy__ then
      copies[x] = x:__deepcopy__(dict_new()) -- its memo is of no use without id()
      return copies[x]
    end
    if meta.__keyed then
      local copy = setmetatable({ [ORDER] = { n = 0 } }, meta)
      copies[x] = copy
      copy[ORDER].factory = copied(x[ORDER].factory, copies)
      for key, value in dict_walk(x) do dict_setitem(copy, copied(unboxed(key), copies), copied(value, copies)) end
      return copy
    end
    if meta.__kind == "generator" or meta.__view then fail(TypeError, "cannot pickle '" .. meta.__kind .. "' object") end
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
