-- The numbers or strings that an iterable's items stand for.
function plain_items(iterable)
  return tuple_from(map(plain, iterable))
end
