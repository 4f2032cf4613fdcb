-- itertools.count(start, step)
function itertools_count(start, step)
  local value
  return function()
    value = value and exact_add(value, step or 1) or start or 0
    return value
  end
end
