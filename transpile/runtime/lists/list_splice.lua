-- Replaces `count` items from `first` on with those of another sequence.
function list_splice(items, first, count, others)
  local meta, n, added = getmetatable(items), items.n, others.n
  setmetatable(items, nil)
  -- Moving the empty slots beyond the end along too clears what a shorter list leaves behind.
  table.move(items, first + count, n - 1 + math.max(count - added, 0), first + added)
  table.move(others, 0, added - 1, first, items).n = n - count + added
  setmetatable(items, meta)
end
