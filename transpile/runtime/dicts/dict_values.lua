-- dict.values()
do
  local Values = dict_view("dict_values", function(_, value) return value end)

  function dict_values(dict)
    return setmetatable({ dict = dict }, Values)
  end
end
