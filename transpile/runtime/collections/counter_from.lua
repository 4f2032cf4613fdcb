-- Counter(iterable) and Counter(mapping)
function counter_from(source)
  local counter = setmetatable(dict_new(), Counter)
  counter_tally(counter, source, 1)
  return counter
end
