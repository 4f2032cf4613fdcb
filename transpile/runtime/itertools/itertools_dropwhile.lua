-- itertools.dropwhile(predicate, iterable)
function itertools_dropwhile(test, iterable)
  local is_dropping = true
  return filter(function(item)
    is_dropping = is_dropping and truthy(test(item))
    return not is_dropping
  end, iterable)
end
