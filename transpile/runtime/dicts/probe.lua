-- The Lua key in one dict for an object that has to be compared, as in CPython: of the entries that were stored
-- with the same hash, the one that equals it, or else a free one. `chains` counts them where there are several.
function probe(dict, x, hashed)
  local order = dict[ORDER]
  local chains, free = order.chains or {}, nil
  order.chains = chains
  for i = 1, chains[hashed] or 1 do
    local key = "\xF9" .. hashed .. "#" .. i
    if dict[key] == nil then
      free = free or key
    elseif same(order.originals[key], x) then
      return key
    end
  end
  if free then return free end
  chains[hashed] = (chains[hashed] or 1) + 1
  return "\xF9" .. hashed .. "#" .. chains[hashed]
end
