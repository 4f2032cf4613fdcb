-- key in dict
function dict_contains(dict, key)
  return dict[key_of(key)] ~= nil
end
