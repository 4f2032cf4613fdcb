-- tuple(iterable)
function tuple_from(iterable)
  if getmetatable(iterable) == Tuple then return iterable end
  return setmetatable(iterable == nil and { n = 0 } or items_of(iterable), Tuple)
end
