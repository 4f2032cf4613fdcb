-- set.intersection_update(*iterables)
function set_intersection_update(set, ...)
  dict_become(set, set_intersection(set, ...))
end
