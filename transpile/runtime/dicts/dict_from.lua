-- dict(other)
function dict_from(other)
  local dict = dict_new()
  dict_update(dict, other)
  return dict
end
