-- functools.cache, and lru_cache with a limit on its entries. Results hang in a tree with one level
-- for each argument. A lone int or str has a branch of its own, since CPython tells f(1) from f(1.0) and f(True).
do
  local RESULT, LONE = {}, {}

  local function unlimited(compute)
    local root = { [LONE] = {} }
    return function(...)
      local count, node, arguments = select("#", ...), root, { ... }
      if count == 1 and type(...) == "number" and math.type(...) == "integer" then node = root[LONE] end
      for i = 1, count do
        local key = arguments[i]
        if type(key) ~= "number" then key = key_of(key) end
        local branch = node[key]
        if not branch then
          branch = { [true] = arguments[i] } -- keeps the argument, and so its key, alive
          node[key] = branch
        end
        node = branch
      end
      local result = node[RESULT]
      if result == nil then
        result = boxed(compute(...))
        node[RESULT] = result
      end
      if result == NONE then return nil end
      return result
    end
  end

  function memoize(compute, limit)
    if not limit then return unlimited(compute) end
    local results = dict_new()
    return function(...)
      local arguments = tuple_of(select("#", ...) == 1 and kind_of((...)) == "int", ...)
      local result = dict_pop(results, arguments, RESULT)
      if result == RESULT then result = compute(...) end
      dict_setitem(results, arguments, result)
      if results[ORDER].n > math.max(limit, 0) then dict_popitem(results, false) end
      return result
    end
  end
end
