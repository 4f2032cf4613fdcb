-- Whether every item of one set is in another.
function set_within(set, other)
  local order = set[ORDER]
  local chains = order.chains or other[ORDER].chains
  for i = 1, #order do
    local key = order[i]
    if key and not other[chains and key_in(other, set, key) or key] then return false end
  end
  return true
end
