-- itertools.filterfalse(function, iterable)
function itertools_filterfalse(test, iterable)
  return filter(function(item) return not truthy((test or truthy)(item)) end, iterable)
end
