-- set.symmetric_difference(iterable)
function set_symmetric_difference(set, iterable)
  local other = as_set(iterable)
  return set_select(set_difference(set, other), other, set, nil)
end
