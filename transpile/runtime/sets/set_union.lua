-- set.union(*iterables)
function set_union(set, ...)
  local result = dict_copy(set)
  set_update(result, ...)
  return result
end
