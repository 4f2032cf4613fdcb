-- function.cache_clear()
function cache_clear(cached)
  cache_resets[cached]()
end
