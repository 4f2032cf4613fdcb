-- a, *rest, z = iterable
function unpack_starred(iterable, before, after)
  local items = items_of(iterable)
  local n = items.n
  if n < before + after then
    fail(ValueError, "not enough values to unpack (expected at least " .. before + after .. ", got " .. n .. ")")
  end
  local rest = table.move(items, before, n - after - 1, 0, { n = n - before - after })
  table.move(items, n - after, n - 1, before + 1)[before] = setmetatable(rest, List)
  return table.unpack(items, 0, before + after)
end
