-- separator.join(iterable). A list goes to table.concat as it is, unless it holds members of a StrEnum.
function str_join(separator, iterable)
  local items = iterable
  if not getmetatable(items) or getmetatable(items).__kind ~= "list" then items = items_of(items) end
  local all_text, joined = pcall(table.concat, items, separator, 0, items.n - 1)
  if all_text then return joined end
  local parts = {}
  for i = 1, items.n do parts[i] = plain(items[i - 1]) end
  return table.concat(parts, separator, 1, items.n)
end
