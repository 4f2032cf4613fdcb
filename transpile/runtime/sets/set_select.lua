-- Adds to `result` the items of a set that are in another (`wanted` true) or are not (nil).
function set_select(result, set, other, wanted)
  local order = set[ORDER]
  local chains = order.chains or other[ORDER].chains
  for i = 1, #order do
    local key = order[i]
    if key and other[chains and key_in(other, set, key) or key] == wanted then
      dict_store(result, chains and key_in(result, set, key) or key, dict_original(set, key), true)
    end
  end
  return result
end
