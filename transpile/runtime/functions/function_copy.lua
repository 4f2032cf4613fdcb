-- A function is its own copy, unless it is an iterator. `copied` is what a deep copy does to each item.
function function_copy(f, copied)
  local known = function_names[f]
  return known and known.copy and known.copy(copied) or f
end
