-- The value that a dict's entry or an iterator's item stands for.
function unboxed(item)
  if item == NONE then return nil end
  return item
end
