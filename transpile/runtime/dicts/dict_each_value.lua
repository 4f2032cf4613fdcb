-- For a `for` statement only: each value, boxed.
function dict_each_value(dict)
  local records = dict[ORDER]
  if getmetatable(dict).__name == "OrderedDict" then
    local entries = dict_walk(dict)
    return function() return (select(2, entries())) end
  end
  local size, done = records.n, records.skipped or 0
  local last = done + size
  local function step(order)
    local i = done + 1
    done = i
    if order.n ~= size then dict_resized(dict) end
    local key = order[i]
    if key and i <= last then return dict[key] end
    if key then dict_rekeyed() end
    last = last + 1
    if key == false then return step(order) end
  end
  return step, records
end
