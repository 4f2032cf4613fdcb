-- max(...)
function maximum(key, default, ...)
  return extreme("max", gt, key, default, ...)
end
