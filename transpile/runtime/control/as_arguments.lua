-- A starred argument, checked against the number of parameters that it has to fill.
function as_arguments(iterable, least, most)
  local items = list_from(iterable)
  if items.n < least or items.n > most then fail(TypeError, "wrong number of arguments") end
  return items
end
