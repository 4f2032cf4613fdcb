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
        fail(NotImplementedError, "this defaultdict's factory has no repr: show dict(...) of it")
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
