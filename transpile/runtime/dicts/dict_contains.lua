-- key in dict
function dict_contains(dict, key)
  return dict[key_of(key, dict)] ~= nil
end
