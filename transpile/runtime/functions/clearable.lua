-- functools.cache in a program that calls cache_clear().
function clearable(compute, limit, is_typed)
  local current = memoize(compute, limit, is_typed)
  local function cached(...) return current(...) end
  cache_resets[cached] = function() current = memoize(compute, limit, is_typed) end
  return cached
end
