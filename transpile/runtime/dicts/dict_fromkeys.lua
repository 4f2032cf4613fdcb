-- dict.fromkeys(iterable, value)
function dict_fromkeys(iterable, value)
  local dict = dict_new()
  for key in iter(iterable) do dict_setitem(dict, unboxed(key), value) end
  return dict
end
