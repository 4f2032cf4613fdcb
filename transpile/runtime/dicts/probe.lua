-- The Lua key in one dict for an object that has to be compared, as in CPython: of the entries that were stored
-- with the same hash, the one that equals it, or else a free one. `chains` counts them where there are several.
do
  -- Its class may find it equal to a built-in key. Those are stored with no hash, so each is hashed here, once.
  local function among_built_ins(dict, x, hashed)
    local order = dict[ORDER]
    local known = order.scanned and order.by_hash or {}
    for i = (order.scanned or 0) + 1, #order do
      local key = order[i]
      if key and not (type(key) == "string" and key:find("^\xF9")) then
        local own = tostring(hash(unboxed(dict_original(dict, key))))
        known[own] = known[own] or {}
        known[own][key] = true
      end
    end
    order.by_hash, order.scanned = known, #order
    if not known[hashed] then return nil end
    for key in next, known[hashed] do
      if dict[key] ~= nil and same(unboxed(dict_original(dict, key)), x) then return key end
    end
  end

  function probe(dict, x, hashed, is_built_in)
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
    if is_built_in then return nil end
    local meta = getmetatable(x)
    local found = (meta.__eq__ or meta.__kind) and among_built_ins(dict, x, hashed)
    if found or free then return found or free end
    chains[hashed] = (chains[hashed] or 1) + 1
    return "\xF9" .. hashed .. "#" .. chains[hashed]
  end
end
