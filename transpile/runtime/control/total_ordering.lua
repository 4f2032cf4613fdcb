-- functools.total_ordering: derives the missing comparisons from one of them, as the instance's class has it.
do
  local opposites = { __lt__ = "__ge__", __le__ = "__gt__", __gt__ = "__le__", __ge__ = "__lt__" }
  local mirrors = { __lt__ = "__gt__", __le__ = "__ge__", __gt__ = "__lt__", __ge__ = "__le__" }

  local function derived(name, root)
    local is_negated, allows_equal = name == opposites[root] or name == mirrors[root], name:find("e") ~= nil
    return function(a, b)
      local result = a[root](a, b)
      if result == NotImplemented then return result end
      result = truthy(result) ~= is_negated
      if name == opposites[root] then return result end
      if allows_equal then return result or eq(a, b) end
      return result and ne(a, b)
    end
  end

  function total_ordering(class)
    if class.__fields then return end -- a NamedTuple has them all
    local root = class.__lt__ and "__lt__" or class.__le__ and "__le__" or class.__gt__ and "__gt__" or "__ge__"
    for name in next, opposites do class[name] = class[name] or derived(name, root) end
  end
end
