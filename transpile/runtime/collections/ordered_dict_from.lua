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
