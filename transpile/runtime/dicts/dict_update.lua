-- dict.update(other), from a dict or from pairs.
function dict_update(dict, other)
  if other == nil then return end
  if class_of(other).__kind == "dict" then
    dict_merge(dict, other)
    return
  end
  local index = 0
  for item in iter(other) do
    local entry = sequence_of(item)
    if entry.n ~= 2 then
      fail(ValueError, ("dictionary update sequence element #%d has length %d; 2 is required"):format(index, entry.n))
    end
    dict_setitem(dict, entry[0], entry[1])
    index = index + 1
  end
end
