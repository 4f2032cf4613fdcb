-- Sorting.

-- sorted(iterable, key=, reverse=)
function sorted(iterable, key, reverse)
  local values = items_of(iterable)
  local n, keys = values.n, { n = values.n }
  if key then
    for i = 0, n - 1 do keys[i] = key(values[i]) end
  else
    table.move(values, 0, n - 1, 0, keys)
  end
  if n > 1 then
    -- Reversing before and after keeps equal items in their first order.
    reverse = reverse and reverse ~= 0
    if reverse then
      list_reverse(keys)
      list_reverse(values)
    end
    if not sort_by_grouping(keys, values, n) then sort_by_comparing(keys, values, n) end
    if reverse then list_reverse(values) end
  end
  return setmetatable(values, List)
end

-- list.sort(key=, reverse=). As in CPython, a key finds the list empty, and an error leaves its items in it.
do
  local Restoring = {}

  function Restoring.__close(sort)
    list_clear(sort.items)
    table.move(sort.kept, 0, sort.kept.n - 1, 0, setmetatable(sort.items, nil)).n = sort.kept.n
    setmetatable(sort.items, List)
  end

  local function sort_by_key(items, key, reverse)
    local sort <close> = setmetatable({ items = items, kept = list_copy(items) }, Restoring)
    list_clear(items)
    sort.kept = sorted(sort.kept, key, reverse)
    if items.n > 0 then fail(ValueError, "list modified during sort") end
  end

  function list_sort(items, key, reverse)
    if key then return sort_by_key(items, key, reverse) end
    local ordered = sorted(items, key, reverse)
    if items.n ~= ordered.n then fail(ValueError, "list modified during sort") end
    table.move(ordered, 0, ordered.n - 1, 0, items)
  end
end

-- list.sort(reverse=) for ints or strings, of which two that are equal cannot be told apart. Gives the list.
function sort_natively(items, reverse)
  local ordered = table.move(items, 0, items.n - 1, 1, {})
  table.sort(ordered)
  table.move(ordered, 1, items.n, 0, items)
  if reverse then list_reverse(items) end
  return items
end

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
