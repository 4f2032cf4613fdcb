-- set.remove(item)
function set_remove(set, item)
  local key = key_of(item, set, true)
  if not set[key] then fail(KeyError, item) end
  dict_remove(set, key)
end
