-- items * count for a list or tuple. Each pass doubles what is there.
function list_repeat(items, count)
  local filled = items.n
  local total = count > 0 and filled * count or 0
  local repeated = table.move(items, 0, math.min(filled, total) - 1, 0, { n = total })
  while filled < total do
    table.move(repeated, 0, math.min(filled, total - filled) - 1, filled)
    filled = filled * 2
  end
  return list_like(items, repeated)
end
