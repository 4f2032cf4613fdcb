-- dict[key]
function dict_getitem(dict, key)
  local value = dict[key_of(key, dict)]
  if value == nil then return dict_missing(dict, key) end
  if value == NONE then return nil end
  return value
end
