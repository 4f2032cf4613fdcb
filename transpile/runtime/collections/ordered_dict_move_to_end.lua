-- OrderedDict.move_to_end(key, last)
function ordered_dict_move_to_end(dict, key, last)
  local stored = key_of(key, dict)
  local value, originals = dict[stored], dict[ORDER].originals
  if value == nil and key == nil then fail(KeyError) end -- CPython takes the key for a list of arguments
  if value == nil and kind_of(key) == "tuple" then fail(KeyError, spread(key)) end
  if value == nil then fail(KeyError, key) end
  local order = dict[ORDER]
  if order[last == false and (order.skipped or 0) + 1 or #order] == stored then return end
  order.moves = (order.moves or 0) + 1
  local original = originals and originals[stored]
  stored = dict_remove(dict, stored)
  if original == nil then original = stored end
  local following = last == false and dict_copy(dict)
  if following then dict_clear(dict) end
  dict_store(dict, stored, original, value)
  if following then dict_merge(dict, following) end
end
