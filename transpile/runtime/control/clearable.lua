-- functools.cache in a program that calls cache_clear().
function clearable(compute, limit)
  local current = memoize(compute, limit)
  local function cached(...) return current(...) end
  cache_resets[cached] = function() current = memoize(compute, limit) end
  return cached
end
