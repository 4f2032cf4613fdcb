-- The first index from `first` to `last` of an item equal to a value, or nil.
function list_find(items, value, first, last)
  local kind = value == value and type(value)
  for i = first, last do
    local item = items[i]
    if item == value then return i end
    if (kind == "table" or type(item) ~= kind) and same(item, value) then return i end
  end
  return nil
end
