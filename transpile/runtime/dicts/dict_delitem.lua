-- del dict[key]
function dict_delitem(dict, key)
  dict_pop(dict, key, ABSENT)
end
