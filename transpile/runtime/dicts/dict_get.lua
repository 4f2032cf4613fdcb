-- dict.get(key, default)
function dict_get(dict, key, default)
  local value = dict[key_of(key, dict)]
  if value == nil then return default end
  if value == NONE then return nil end
  return value
end
