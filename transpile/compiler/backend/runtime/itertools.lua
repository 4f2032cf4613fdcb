-- The itertools module.

-- itertools.accumulate(iterable, func, initial=)
function itertools_accumulate(iterable, combine, initial)
  local items, total = iter(iterable), nil
  return function()
    local item = initial
    initial = nil
    if item == nil then item = items() end
    if item == nil then return nil end
    if total == nil then total = item else total = boxed((combine or plus)(unboxed(total), unboxed(item))) end
    return total
  end
end

-- itertools.chain(*iterables)
function itertools_chain(...)
  return itertools_chain_from_iterable(tuple_of(...))
end

-- itertools.chain.from_iterable(iterables)
function itertools_chain_from_iterable(iterables)
  local sources, items = iter(iterables), nil
  return function()
    while true do
      if items then
        local item = items()
        if item ~= nil then return item end
      end
      local source = sources()
      if source == nil then return nil end
      items = iter(source)
    end
  end
end

-- itertools.combinations(iterable, r)
function itertools_combinations(iterable, r)
  return rising_picks(iterable, r, 1)
end

-- itertools.combinations_with_replacement(iterable, r)
function itertools_combinations_with_replacement(iterable, r)
  return rising_picks(iterable, r, 0)
end

-- itertools.compress(data, selectors)
function itertools_compress(data, selectors)
  local items, flags = iter(data), iter(selectors)
  return function()
    for item in items do
      local flag = flags()
      if flag == nil then break end
      if truthy(unboxed(flag)) then return item end
    end
    return nil
  end
end

-- itertools.count(start, step)
do
  local Count = { __name = "count" }

  function Count.__call(self)
    if self.is_started then self.value = exact_add(plain(self.value), self.step) end
    self.is_started = true
    return self.value
  end

  function Count.__show(self, _, shown)
    local following = self.is_started and exact_add(plain(self.value), self.step) or self.value
    local step = shown(self.step)
    return "count(" .. shown(following) .. (step == "1" and "" or ", " .. step) .. ")"
  end

  function itertools_count(start, step)
    if start == nil then start = 0 end
    if step == nil then step = 1 end
    step = plain(step)
    if step == 1 and math.type(step) == "integer" then start = plain(start) end -- as CPython does
    return setmetatable({ value = start, step = step }, Count)
  end
end

-- itertools.cycle(iterable)
function itertools_cycle(iterable)
  local items, seen, position = iter(iterable), {}, nil
  return function()
    if not position then
      local item = items()
      seen[#seen + 1] = item
      if item ~= nil or #seen == 0 then return item end
    end
    position = (position or 0) % #seen + 1
    return seen[position]
  end
end

-- itertools.dropwhile(predicate, iterable)
function itertools_dropwhile(test, iterable)
  local is_dropping = true
  return filter(function(item)
    is_dropping = is_dropping and truthy(test(item))
    return not is_dropping
  end, iterable)
end

-- itertools.filterfalse(function, iterable)
function itertools_filterfalse(test, iterable)
  return filter(function(item) return not truthy((test or truthy)(item)) end, iterable)
end

-- itertools.groupby(iterable, key). The groups share the source, so moving on ends the last one.
function itertools_groupby(iterable, key)
  local items, wanted = iter(iterable), ABSENT
  local item, label, current
  local function fetch()
    item = items()
    if item ~= nil and key then label = key(unboxed(item)) elseif item ~= nil then label = unboxed(item) end
    return item ~= nil
  end
  return function()
    current = nil
    if wanted == ABSENT and not fetch() then return nil end
    while wanted ~= ABSENT and same(wanted, label) do
      if not fetch() then return nil end
    end
    wanted = label
    local function group()
      if current ~= group or item == nil and not fetch() or not same(wanted, label) then return nil end
      local taken = item
      item = nil
      return taken
    end
    current = group
    return pair(label, group)
  end
end

-- itertools.islice(iterable, stop) and islice(iterable, start, stop, step)
function itertools_islice(iterable, start, stop, step)
  if stop == ABSENT then start, stop = 0, start end
  if stop and (stop == -1 or not fits_64_bits(stop)) then
    fail(ValueError, "Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
  elseif start and (start < 0 or not fits_64_bits(start)) or stop and stop < 0 then
    fail(ValueError, "Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
  elseif step and (step < 1 or not fits_64_bits(step)) then
    fail(ValueError, "Step for islice() must be a positive integer or None.")
  end
  local items, position, wanted = iter(iterable), 0, start or 0
  stop = stop or math.maxinteger
  return function()
    while position < wanted do
      if items() == nil then return nil end
      position = position + 1
    end
    if position >= stop then return nil end
    position, wanted = position + 1, (step or 1) < stop - wanted and wanted + (step or 1) or stop
    return (items())
  end
end

-- itertools.pairwise(iterable)
function itertools_pairwise(iterable)
  local items, latest = iter(iterable), nil
  return function()
    local earlier = latest
    if earlier == nil then earlier = items() end
    if earlier == nil then return nil end
    latest = items()
    if latest == nil then return nil end
    return pair(earlier, latest)
  end
end

-- itertools.permutations(iterable, r). The indices not in use stay in rising order behind
-- those that are, so the next tuple swaps the last index that can grow with the first larger one behind it.
function itertools_permutations(iterable, r)
  local pool, pools, indices = items_of(iterable), {}, {}
  local n = pool.n
  r = r or n
  if r < 0 then fail(ValueError, "r must be non-negative") end
  for i = 1, math.min(r, n) do pools[i] = pool end
  for i = 1, n do indices[i] = i - 1 end
  return picks(pools, indices, r <= n, function()
    for i = r, 1, -1 do
      for j = i + 1, n do
        if indices[j] > indices[i] then
          indices[i], indices[j] = indices[j], indices[i]
          return true
        end
      end
      table.insert(indices, (table.remove(indices, i)))
    end
  end)
end

-- itertools.product(*iterables, repeat=)
function itertools_product(repeats, ...)
  local given, pools, indices, exists = { ... }, {}, {}, true
  if repeats and repeats < 0 then fail(ValueError, "repeat argument cannot be negative") end
  for i = 1, #given * repeat_count(repeats or 1, #given) do
    pools[i], indices[i] = pools[i - #given] or items_of(given[i]), 0
    exists = exists and pools[i].n > 0
  end
  return picks(pools, indices, exists, function()
    for i = #pools, 1, -1 do
      indices[i] = (indices[i] + 1) % pools[i].n
      if indices[i] > 0 then return true end
    end
  end)
end

-- itertools.repeat(value, times)
do
  local Repeat = { __name = "repeat" }

  function Repeat.__call(self)
    if self.left == 0 then return nil end
    self.left = self.left and self.left - 1
    return self.item
  end

  function Repeat.__show(self, _, shown)
    return "repeat(" .. shown(unboxed(self.item)) .. (self.left and ", " .. self.left or "") .. ")"
  end

  function itertools_repeat(value, times)
    return setmetatable({ item = boxed(value), left = times and math.max(times, 0) }, Repeat)
  end
end

-- itertools.starmap(function, iterable)
function itertools_starmap(transform, iterable)
  local rows = iter(iterable)
  return function()
    local row = rows()
    if row == nil then return nil end
    return boxed(transform(spread(row)))
  end
end

-- itertools.takewhile(predicate, iterable)
function itertools_takewhile(test, iterable)
  local items = iter(iterable)
  return function()
    local item = items and items()
    if item ~= nil and truthy(test(unboxed(item))) then return item end
    items = nil
    return nil
  end
end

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
    local items, start, readers = iter(iterable), {}, { n = repeat_count(n or 2, 1) }
    for i = 0, readers.n - 1 do readers[i] = reader(items, start) end
    return setmetatable(readers, Tuple)
  end
end

-- itertools.zip_longest(*iterables, fillvalue=)
function itertools_zip_longest(fill, ...)
  local sources = { ... }
  for i = 1, #sources do sources[i] = iter(sources[i]) end
  return function()
    local row, found = { n = #sources }, false
    for i = 1, #sources do
      local item = sources[i]()
      if item == nil then row[i - 1] = fill else row[i - 1], found = unboxed(item), true end
    end
    return found and setmetatable(row, Tuple) or nil
  end
end

-- An iterator of tuples, of which item i is `pools[i][indices[i]]`. `advance` steps the indices on to
-- the next tuple and says whether there is one; `exists` says whether there is a first.
function picks(pools, indices, exists, advance)
  local size, started = #pools, false
  return function()
    if started and exists then exists = advance() end
    started = true
    if not exists then return nil end
    local row = { n = size }
    for i = 1, size do row[i - 1] = pools[i][indices[i]] end
    return setmetatable(row, Tuple)
  end
end

-- Picks of r items whose indices rise by at least `gap`: 1 for combinations, 0 with replacement.
function rising_picks(iterable, r, gap)
  local pool, pools, indices = items_of(iterable), {}, {}
  if r < 0 then fail(ValueError, "r must be non-negative") end
  for i = 1, repeat_count(r, 1) do pools[i], indices[i] = pool, (i - 1) * gap end
  return picks(pools, indices, r == 0 or indices[r] < pool.n, function()
    for i = r, 1, -1 do
      if indices[i] + (r - i) * gap < pool.n - 1 then
        indices[i] = indices[i] + 1
        for j = i + 1, r do indices[j] = indices[j - 1] + gap end
        return true
      end
    end
  end)
end
