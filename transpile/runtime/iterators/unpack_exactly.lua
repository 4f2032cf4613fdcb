-- a, b = iterable. It takes one item more than it needs, and no more, as CPython does.
function unpack_exactly(iterable, count)
  local meta, items = class_of(iterable), iterable
  if not meta.__sequence or meta.__iter__ then
    items = { n = 0 }
    for item in iter(iterable) do
      list_append(items, unboxed(item))
      if items.n > count then break end
    end
  end
  if items.n > count then fail(ValueError, "too many values to unpack (expected " .. count .. ")") end
  if items.n < count then
    fail(ValueError, "not enough values to unpack (expected " .. count .. ", got " .. items.n .. ")")
  end
  return table.unpack(items, 0, count - 1)
end
