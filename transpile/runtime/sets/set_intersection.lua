-- set.intersection(*iterables). Of two equal items, CPython keeps the smaller set's.
function set_intersection(set, ...)
  local result = ... == nil and dict_copy(set) or set
  for _, iterable in ipairs({ ... }) do
    local other = as_set(iterable)
    if other == iterable and other[ORDER].n > result[ORDER].n then result, other = other, result end
    result = set_select(set_new(), other, result, true)
  end
  return setmetatable(result, getmetatable(set))
end
