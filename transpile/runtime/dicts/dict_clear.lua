-- dict.clear() and set.clear()
function dict_clear(dict)
  local order = dict[ORDER]
  for i = #order, 1, -1 do
    if order[i] then dict[order[i]] = nil end
    order[i] = nil
  end
  order.n, order.originals, order.places, order.indexed, order.skipped, order.scanned = 0, nil, nil, nil, nil, nil
end
