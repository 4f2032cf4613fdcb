-- Takes out a Lua key that is there. The keys' places are indexed only once something is deleted,
-- and the gaps are closed when they outnumber the keys.
do
  local function close_gaps(order)
    local kept = 0
    for i = 1, #order do
      local key = order[i]
      order[i] = nil
      if key then
        kept = kept + 1
        order[kept] = key
      end
    end
    order.indexed, order.skipped, order.scanned = 0, nil, nil
  end

  function dict_remove(dict, key)
    local order = dict[ORDER]
    local places, last = order.places or {}, #order
    for i = (order.indexed or 0) + 1, last do places[order[i]] = i end
    key, order[places[key]] = order[places[key]], false
    dict[key], places[key] = nil, nil
    if order.originals then order.originals[key] = nil end
    while order[last] == false do
      order[last] = nil
      last = last - 1
    end
    local skipped = order.n > 1 and order.skipped or 0
    while order[skipped + 1] == false do skipped = skipped + 1 end
    order.n, order.places, order.indexed, order.skipped = order.n - 1, places, last, skipped
    if order.scanned and order.scanned > last then order.scanned = last end
    if last > order.n * 2 + 8 then close_gaps(order) end
    return key -- as it was stored: 1 and 1.0 find the same entry
  end
end
