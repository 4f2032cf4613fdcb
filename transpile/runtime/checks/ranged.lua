-- A helper whose result is held to 32 bits on a wider Lua too.
function ranged(helper)
  return function(...) return (in_range(helper(...))) end
end
