-- list.remove(value)
function list_remove(items, value)
  list_pop(items, list_find(items, value, 0, items.n - 1) or fail(ValueError, "list.remove(x): x not in list"))
end
