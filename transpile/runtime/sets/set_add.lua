-- set.add(item)
function set_add(set, item)
  local key = key_of(item, set)
  if key == item then set[key] = true else dict_store(set, key, item, true) end
end
