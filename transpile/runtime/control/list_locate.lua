-- The first index of an item that agrees with the value in two fields, or nil.
function list_locate(items, value, key, other_key)
  local first, second = value[key], value[other_key]
  for i = 0, items.n - 1 do
    local item = items[i]
    if item[key] == first and item[other_key] == second then return i end
  end
  return nil
end
