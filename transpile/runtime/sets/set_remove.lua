-- set.remove(item)
function set_remove(set, item)
  dict_pop(set, item, ABSENT)
end
