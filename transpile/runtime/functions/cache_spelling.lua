-- Which keywords the call of a cached function that is about to start was written with. CPython keys on them.
cache_spelling = { keywords = false }
