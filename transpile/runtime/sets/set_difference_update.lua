-- set.difference_update(*iterables)
function set_difference_update(set, ...)
  for _, iterable in ipairs({ ... }) do
    local items = items_of(iterable)
    for i = 0, items.n - 1 do set_discard(set, items[i]) end
  end
end
