-- Copies the entries of one dict, or set, into another.
function dict_merge(dict, other)
  local order = other[ORDER]
  local is_plain = not (order.originals or dict[ORDER].chains)
  for i = 1, #order do
    local key = order[i]
    if key and not is_plain then
      dict_store(dict, key_in(dict, other, key), dict_original(other, key), other[key])
    elseif key then
      dict[key] = other[key]
    end
  end
  return dict
end
