-- frozenset(iterable)
do
  local FrozenSet = { __kind = "frozenset", __keyed = "set", __newindex = Dict.__newindex }

  function FrozenSet.__key(set)
    local order, parts = set[ORDER], {}
    if not order.key then
      for i = 1, #order do
        if order.chains and order[i] and not key_of(unboxed(dict_original(set, order[i]))) then return nil end
        if order[i] then parts[#parts + 1] = key_part(order[i]) end
      end
      table.sort(parts)
      order.key = "\xFC" .. table.concat(parts, ",")
    end
    return order.key
  end

  function frozenset_from(iterable)
    return setmetatable(set_from(iterable), FrozenSet)
  end
end
