-- For each cached function, the function that empties its cache.
cache_resets = setmetatable({}, { __mode = "k" })
