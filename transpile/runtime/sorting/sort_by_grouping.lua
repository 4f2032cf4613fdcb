-- A stable sort for keys that are all numbers or all strings: Lua orders the distinct keys in C.
-- Gives false, having changed nothing, for any other keys.
function sort_by_grouping(keys, values, n)
  local kind = type(keys[0])
  if kind ~= "number" and kind ~= "string" then return false end
  local distinct, count, first, following = {}, 0, {}, {}
  for i = n - 1, 0, -1 do
    local key = keys[i]
    local later = first[key]
    if later then
      following[i] = later
    elseif type(key) == kind and key == key then
      count = count + 1
      distinct[count] = key
    else
      return false
    end
    first[key] = i
  end
  table.sort(distinct)
  local unsorted, place = table.move(values, 0, n - 1, 0, {}), 0
  for rank = 1, count do
    local i = first[distinct[rank]]
    repeat
      values[place] = unsorted[i]
      place, i = place + 1, following[i]
    until not i
  end
  return true
end
