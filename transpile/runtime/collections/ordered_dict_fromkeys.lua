-- OrderedDict.fromkeys(iterable, value)
function ordered_dict_fromkeys(iterable, value)
  return ordered_dict_from(dict_fromkeys(iterable, value))
end
