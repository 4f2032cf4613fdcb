-- An iterable's items for reading by index: itself where that will do, else a copy.
function sequence_of(iterable)
  local meta = getmetatable(iterable)
  if meta and meta.__sequence and not meta.__iter__ then return iterable end
  return items_of(iterable)
end
