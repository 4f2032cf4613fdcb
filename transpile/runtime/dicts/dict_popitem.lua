-- dict.popitem(), and OrderedDict.popitem(last).
function dict_popitem(dict, last)
  local order = dict[ORDER]
  if order.n == 0 then
    fail(KeyError, (getmetatable(dict).__name == "OrderedDict" and "" or "popitem(): ") .. "dictionary is empty")
  end
  local key = order[last == false and (order.skipped or 0) + 1 or #order]
  local item = pair(dict_original(dict, key), dict[key])
  dict_remove(dict, key)
  return item
end
