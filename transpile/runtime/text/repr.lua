-- repr(x)
do
  -- The containers being written, so that one that holds itself shows as "...".
  local open = {}
  local Leaving = { __close = function(visit) open[visit.container] = nil end }
  local ellipses = { list = "[...]", tuple = "(...)", dict = "{...}", deque = "[...]" }

  local function listed(items, names)
    local parts = {}
    for i = 1, items.n do parts[i] = (names and names[i] .. "=" or "") .. repr(items[i - 1]) end
    return table.concat(parts, ", ")
  end

  local function entries(dict, is_set)
    local order, parts = dict[ORDER], {}
    for i = 1, #order do
      local key = order[i]
      if key then
        local text = repr(unboxed(dict_original(dict, key)))
        parts[#parts + 1] = is_set and text or text .. ": " .. repr(unboxed(dict[key]))
      end
    end
    return "{" .. table.concat(parts, ", ") .. "}"
  end

  local function builtin(x, meta, kind)
    if meta.__show then return meta.__show(x, entries, repr) end
    if meta.__fields then return meta.__name .. "(" .. listed(x, meta.__fields) .. ")" end
    if kind == "list" then return "[" .. listed(x) .. "]" end
    if kind == "tuple" then return "(" .. listed(x) .. (x.n == 1 and ",)" or ")") end
    if kind == "dict" then return entries(x) end
    if meta.__keyed then
      if x[ORDER].n > 1 then fail(NotImplementedError, "a set has no fixed order to show: use sorted() first") end
      if x[ORDER].n == 0 then return kind .. "()" end
      return kind == "set" and entries(x, true) or "frozenset(" .. entries(x, true) .. ")"
    end
    if meta.__view then
      local items = { n = 0 }
      for item in meta.__iter__(x) do list_append(items, unboxed(item)) end
      return (getmetatable(x.dict).__name == "OrderedDict" and "o" or "") .. kind .. "([" .. listed(items) .. "])"
    end
    if meta.__shown then
      if meta.__shown.check then meta.__shown.check(x) end
      local values = { n = #meta.__shown }
      for i = 1, values.n do values[i - 1] = x[meta.__shown[i]] end
      return (rawget(meta, "__qualname") or meta.__name) .. "(" .. listed(values, meta.__shown) .. ")"
    end
    if kind == "enum" then return "<" .. meta.__name .. "." .. x.name .. ": " .. repr(x.value) .. ">" end
    if kind == "exception" then return meta.__name .. "(" .. listed(x.args) .. ")" end
    if rawget(x, "__name") and kind ~= "generator" then return class_text(x) end
    local module = meta.__module and meta.__module .. "."
    return ("<%s object at %p>"):format(module and module .. qualified_name(meta) or type_name(x), x)
  end

  function repr(x)
    local kind = type(x)
    if kind == "number" then return float_text(x) end
    if kind == "string" then return str_repr(x) end
    if kind == "boolean" then return x and "True" or "False" end
    if kind == "nil" then return "None" end
    if kind == "function" then return function_text(x) or ("<iterator at %p>"):format(x) end
    if kind == "userdata" then return "<object of the SDK>" end
    local meta = class_of(x)
    if meta.__repr__ then return meta.__repr__(x) end
    if open[x] then return ellipses[meta.__kind] or "..." end
    open[x] = true
    local _ <close> = setmetatable({ container = x }, Leaving)
    return builtin(x, meta, meta.__kind)
  end
end
