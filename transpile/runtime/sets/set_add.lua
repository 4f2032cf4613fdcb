-- set.add(item)
function set_add(set, item)
  dict_store(set, key_of(item), item, true)
end
