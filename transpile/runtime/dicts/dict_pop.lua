-- dict.pop(key, default)
function dict_pop(dict, key, default)
  local stored = key_of(key, dict)
  local value = dict[stored]
  if value == nil then
    if default == ABSENT then fail(KeyError, key) end
    return default
  end
  dict_remove(dict, stored)
  return unboxed(value)
end
