-- For a `for` statement only: each key and value, boxed. Quick where keys are their own Lua keys.
function dict_each_item(dict)
  local records = dict[ORDER]
  if records.originals or getmetatable(dict).__name == "OrderedDict" then return dict_walk(dict) end
  local size, done = records.n, records.skipped or 0
  local last = done + size
  local function step(order)
    local i = done + 1
    done = i
    if order.n ~= size then dict_resized(dict) end
    local key = order[i]
    if key and i <= last then return key, dict[key] end
    if key then dict_rekeyed() end
    last = last + 1
    if key == false then return step(order) end
  end
  return step, records
end
