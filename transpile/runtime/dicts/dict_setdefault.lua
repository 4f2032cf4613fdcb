-- dict.setdefault(key, default)
function dict_setdefault(dict, key, default)
  local stored = key_of(key, dict)
  local value = dict[stored]
  if value ~= nil then return unboxed(value) end
  dict_store(dict, stored, key, boxed(default))
  return default
end
