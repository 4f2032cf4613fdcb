-- The first index of an item that agrees with the value in three fields or more, or nil.
function list_locate_wide(items, value, key, other_key, ...)
  local first, second = value[key], value[other_key]
  for i = 0, items.n - 1 do
    local item = items[i]
    if item[key] == first and item[other_key] == second then
      local is_equal = true
      for k = 1, select("#", ...) do
        local further = select(k, ...)
        is_equal = is_equal and item[further] == value[further]
      end
      if is_equal then return i end
    end
  end
  return nil
end
