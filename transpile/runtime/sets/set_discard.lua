-- set.discard(item)
function set_discard(set, item)
  local key = key_of(item, set, true)
  if set[key] then dict_remove(set, key) end
end
