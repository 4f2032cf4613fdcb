-- item in set
function set_contains(set, item)
  return set[key_of(item, set, true)] ~= nil
end
