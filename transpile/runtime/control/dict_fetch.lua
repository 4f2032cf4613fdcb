-- dict[key], for a key that is its own Lua key and a value that may be None or False.
function dict_fetch(dict, key)
  local value = dict[key]
  if value == nil then return (dict_missing(dict, key)) end
  if value ~= NONE then return value end
  return nil
end
