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
