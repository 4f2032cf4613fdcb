-- A tuple of two items that came from an iterator or a dict.
function pair(first, second)
  if first == NONE then first = nil end
  if second == NONE then second = nil end
  return setmetatable({ [0] = first, second, n = 2 }, Tuple)
end
