-- dict.get(key, default), for a key that is its own Lua key and a value that may be None or False.
function dict_lookup(dict, key, default)
  local value = dict[key]
  if value == nil then return default end
  if value ~= NONE then return value end
  return nil
end
