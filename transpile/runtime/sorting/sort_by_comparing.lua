-- A stable sort of n keys from 0, moving values with them. Up to 63 items it makes CPython's
-- own comparisons, so that even an inconsistent order comes out the same.
do
  local function insertion_sort(keys, values, low, high)
    local done = low + 1
    local descends = lt(keys[done], keys[low])
    while done < high and lt(keys[done + 1], keys[done]) == descends do done = done + 1 end
    for i = low, descends and (low + done - 1) // 2 or -1 do
      local j = low + done - i
      keys[i], keys[j], values[i], values[j] = keys[j], keys[i], values[j], values[i]
    end
    for i = done + 1, high do
      local key, value, left, right = keys[i], values[i], low, i
      while left < right do
        local middle = (left + right) >> 1
        if lt(key, keys[middle]) then right = middle else left = middle + 1 end
      end
      table.move(keys, left, i - 1, left + 1)[left] = key
      table.move(values, left, i - 1, left + 1)[left] = value
    end
  end

  local function merge_sort(keys, values, low, high)
    if high - low < 63 then return insertion_sort(keys, values, low, high) end
    local middle = (low + high) >> 1
    merge_sort(keys, values, low, middle)
    merge_sort(keys, values, middle + 1, high)
    local left_keys, left_values = table.move(keys, low, middle, 1, {}), table.move(values, low, middle, 1, {})
    local left, right, last = 1, middle + 1, middle - low + 1
    for i = low, high do
      if left > last then break end
      if right <= high and lt(keys[right], left_keys[left]) then
        keys[i], values[i], right = keys[right], values[right], right + 1
      else
        keys[i], values[i], left = left_keys[left], left_values[left], left + 1
      end
    end
  end

  function sort_by_comparing(keys, values, n)
    merge_sort(keys, values, 0, n - 1)
  end
end
