-- set.issubset(iterable)
function set_issubset(set, iterable)
  return set_within(set, as_set(iterable))
end
