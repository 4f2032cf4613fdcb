-- dict.items()
do
  local Items = set_like(dict_view("dict_items", pair))

  function Items.__contains__(view, item)
    if kind_of(item) ~= "tuple" or item.n ~= 2 then return false end
    local value = view.dict[key_of(item[0], view.dict)]
    return value ~= nil and same(unboxed(value), item[1])
  end

  function dict_items(dict)
    return setmetatable({ dict = dict }, Items)
  end
end
