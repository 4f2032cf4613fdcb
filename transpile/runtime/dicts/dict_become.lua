-- Gives a dict, or set, the entries of another in place of its own.
function dict_become(dict, other)
  dict_clear(dict)
  return dict_merge(dict, other)
end
