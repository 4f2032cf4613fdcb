-- list.clear()
function list_clear(items)
  list_splice(items, 0, items.n, { n = 0 })
end
