-- For a `for` statement only: each value, boxed.
function dict_each_value(dict)
  local records = dict[ORDER]
  local size, done = records.n, records.skipped or 0
  local function step(order)
    local i = done + 1
    done = i
    if order.n ~= size then dict_resized(dict) end
    local key = order[i]
    if key == false then return step(order) end
    return dict[key]
  end
  return step, records
end
