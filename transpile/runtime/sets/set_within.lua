-- Whether every item of one set is in another.
function set_within(set, other)
  local order = set[ORDER]
  for i = 1, #order do
    if order[i] and not other[order[i]] then return false end
  end
  return true
end
