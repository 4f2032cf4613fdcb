-- min(...)
function minimum(key, default, ...)
  return extreme("min", lt, key, default, ...)
end
