-- set.symmetric_difference_update(iterable)
function set_symmetric_difference_update(set, iterable)
  dict_become(set, set_symmetric_difference(set, iterable))
end
