-- For a `for` statement only: each key and value, boxed. Quick where keys are their own Lua keys.
function dict_each_item(dict)
  local records = dict[ORDER]
  if records.originals then return dict_walk(dict) end
  local size, done = records.n, records.skipped or 0
  local function step(order)
    local i = done + 1
    done = i
    if order.n ~= size then dict_resized(dict) end
    local key = order[i]
    if key then return key, dict[key] end
    if key == false then return step(order) end
  end
  return step, records
end
