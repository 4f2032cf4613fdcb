-- Adds to `result` the items of a set that are in another (`wanted` true) or are not (nil).
function set_select(result, set, other, wanted)
  local order = set[ORDER]
  for i = 1, #order do
    local key = order[i]
    if key and other[key] == wanted then dict_store(result, key, dict_original(set, key), true) end
  end
  return result
end
