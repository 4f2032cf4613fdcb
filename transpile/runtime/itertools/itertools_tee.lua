-- itertools.tee(iterable, n). Items wait in a chain of links until the slowest reader has passed.
do
  local function reader(items, link)
    local function step()
      if not link.following then link.item, link.following = items(), {} end
      local item = link.item
      if item ~= nil then link = link.following end
      return item
    end
    function_names[step] = { kind = "_tee", copy = function() return reader(items, link) end }
    return step
  end

  function itertools_tee(iterable, n)
    if n and n < 0 then fail(ValueError, "n must be >= 0") end
    local items, start, readers = iter(iterable), {}, { n = n or 2 }
    for i = 0, readers.n - 1 do readers[i] = reader(items, start) end
    return setmetatable(readers, Tuple)
  end
end
