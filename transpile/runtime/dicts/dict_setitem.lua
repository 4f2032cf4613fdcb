-- dict[key] = value
function dict_setitem(dict, key, value)
  if value == nil then value = NONE end
  dict_store(dict, key_of(key, dict), key, value)
end
