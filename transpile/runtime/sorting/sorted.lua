-- sorted(iterable, key=, reverse=)
function sorted(iterable, key, reverse)
  local values = items_of(iterable)
  local n, keys = values.n, { n = values.n }
  if key then
    for i = 0, n - 1 do keys[i] = key(values[i]) end
  else
    table.move(values, 0, n - 1, 0, keys)
  end
  if n > 1 then
    -- Reversing before and after keeps equal items in their first order.
    reverse = reverse and reverse ~= 0
    if reverse then
      list_reverse(keys)
      list_reverse(values)
    end
    if not sort_by_grouping(keys, values, n) then sort_by_comparing(keys, values, n) end
    if reverse then list_reverse(values) end
  end
  return setmetatable(values, List)
end
