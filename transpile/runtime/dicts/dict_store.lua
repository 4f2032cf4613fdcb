-- Stores a boxed value under a Lua key. A new entry also keeps the Python key, where that differs.
function dict_store(dict, key, original, value)
  if key ~= original and dict[key] == nil then
    local order = dict[ORDER]
    local originals = order.originals
    if not originals then
      originals = {}
      order.originals = originals
    end
    originals[key] = original
  end
  dict[key] = value
end
