-- set.difference(*iterables)
function set_difference(set, ...)
  local result = ... == nil and dict_copy(set) or set
  for _, iterable in ipairs({ ... }) do result = set_select(set_new(), result, as_set(iterable), nil) end
  return setmetatable(result, getmetatable(set))
end
