-- Iterators, and the builtins that take or give one.

-- iter(x): something to call for each item, boxed, which gives nil at the end.
function iter(x)
  local kind = type(x)
  if kind == "function" then return x end
  if kind == "string" then return x:byte() == 255 and bytes_iter(x) or str_iter(x) end
  local meta = class_of(x)
  if meta.__iter__ then return meta.__iter__(x) end
  if meta.__sequence then return list_iter(x) end
  if meta.__keyed then
    local entries = dict_walk(x)
    return function() return (entries()) end
  end
  if meta.__call then return x end
  if meta.__mixed and type(x.value) == "string" then return str_iter(x.value) end
  if kind == "table" and rawget(x, "__members") then return list_iter(x.__members) end
  if meta.__getitem__ then return indexed_iter(x) end
  fail(TypeError, "'" .. type_name(x) .. "' object is not iterable")
end

-- An iterator over a list or tuple. It sees items that are added on the way.
function list_iter(items)
  local following = 0
  return function()
    local i = following
    if i >= items.n then
      following = math.maxinteger
      return nil
    end
    following = i + 1
    local item = items[i]
    if item == nil then return NONE end
    return item
  end
end

-- iter(x) for an object with __getitem__ and no __iter__: it is indexed from 0 until it refuses.
function indexed_iter(source)
  local i = 0
  return function()
    if not source then return nil end
    local ok, item = attempt(source.__getitem__, source, i)
    if ok then
      i = i + 1
      return boxed(item)
    end
    if not isinstance(item, IndexError) and not isinstance(item, StopIteration) then raise(item, true) end
    source = nil
    return nil
  end
end

-- iter(x) and iter(function, sentinel)
function iter_until(source, sentinel)
  if sentinel == ABSENT then
    local meta = class_of(source)
    local is_indexed = meta.__getitem__ and not (meta.__iter__ or meta.__sequence or meta.__keyed)
    return is_indexed and indexed_iter(source) or iter(source)
  end
  return function()
    if not source then return nil end
    local item = source()
    if not same(item, sentinel) then return boxed(item) end
    source = nil
    return nil
  end
end

-- Lets an instance with __next__ be called like any other iterator.
function call_next(self)
  local ok, item = attempt(self.__next__, self)
  if ok then
    if item == nil then return NONE end
    return item
  end
  if not isinstance(item, StopIteration) then raise(item, true) end
end

-- An iterator that calls the program's functions ends where one of them raises StopIteration.
function until_stop(iterator)
  return function()
    local ok, item = attempt(iterator)
    if ok then return item end
    if not isinstance(item, StopIteration) then raise(item, true) end
    return nil
  end
end

-- next(iterator) and next(iterator, default).
function next_item(iterator, default)
  local item = iterator()
  if item == nil then
    if default == ABSENT then stop_iteration(iterator) end
    return default
  end
  if item ~= NONE then return item end
  return nil
end

-- An iterable's items as separate values.
function spread(iterable)
  local items = sequence_of(iterable)
  return table.unpack(items, 0, items.n - 1)
end

-- a, b = iterable. It takes one item more than it needs, and no more, as CPython does.
function unpack_exactly(iterable, count)
  local meta, items = class_of(iterable), iterable
  if not meta.__sequence or meta.__iter__ then
    items = { n = 0 }
    for item in iter(iterable) do
      list_append(items, unboxed(item))
      if items.n > count then break end
    end
  end
  return unpack_list(items, count)
end

-- The same for a list.
function unpack_list(items, count)
  if items.n > count then fail(ValueError, "too many values to unpack (expected " .. count .. ")") end
  if items.n < count then
    fail(ValueError, "not enough values to unpack (expected " .. count .. ", got " .. items.n .. ")")
  end
  return table.unpack(items, 0, count - 1)
end

-- a, *rest, z = iterable
function unpack_starred(iterable, before, after)
  local items = items_of(iterable)
  local n = items.n
  if n < before + after then
    fail(ValueError, "not enough values to unpack (expected at least " .. before + after .. ", got " .. n .. ")")
  end
  local rest = table.move(items, before, n - after - 1, 0, { n = n - before - after })
  table.move(items, n - after, n - 1, before + 1)[before] = setmetatable(rest, List)
  return table.unpack(items, 0, before + after)
end

-- The numbers or strings that an iterable's items stand for.
function plain_items(iterable)
  return tuple_from(map(plain, iterable))
end

-- enumerate(iterable, start)
function enumerate(iterable, start)
  local items, offset = iter(iterable), -1
  return function()
    local item = items()
    if item == nil then return nil end
    offset = offset + 1
    return pair(start and exact_add(start, offset) or offset, item)
  end
end

-- zip(*iterables, strict=)
do
  local function uneven(position, how)
    local others = position == 2 and " 1" or "s 1-" .. position - 1
    fail(ValueError, "zip() argument " .. position .. " is " .. how .. " than argument" .. others)
  end

  function zip(strict, ...)
    local sources, n = { ... }, select("#", ...)
    for i = 1, n do sources[i] = iter(sources[i]) end
    return function()
      if n == 0 then return nil end
      local row = { n = n }
      for i = 1, n do
        local item = sources[i]()
        if item == nil then
          if strict and i > 1 then uneven(i, "shorter") end
          for j = 2, strict and n or 0 do
            if sources[j]() ~= nil then uneven(j, "longer") end
          end
          return nil
        end
        if item ~= NONE then row[i - 1] = item end
      end
      return setmetatable(row, Tuple)
    end
  end
end

-- The end of a loop over zip(..., strict=True) of lists.
function zip_ended(size, first, ...)
  for i = 1, select("#", ...) do
    if (select(i, ...).n == size) ~= (first.n == size) then
      local others = i == 1 and "argument 1" or "arguments 1-" .. i
      fail(ValueError, "zip() argument " .. i + 1 .. " is " .. (first.n == size and "longer" or "shorter") .. " than " .. others)
    end
  end
end

-- reversed(x)
function reversed(x)
  local meta = class_of(x)
  if meta.__reversed__ then return meta.__reversed__(x) end
  if meta.__keyed then
    local entries = dict_walk(x, true)
    return function() return (entries()) end
  end
  if type(plain(x)) == "string" then x = items_of(x) end
  x = rawget(x, "__members") or x
  local get = meta.__getitem__
  local i = get and sized(meta.__len__(x)) or x.n
  return function()
    if i == 0 or not get and i > x.n then
      i = 0
      return nil
    end
    i = i - 1
    if get then return boxed(get(x, i)) end
    return boxed(x[i])
  end
end

-- map(function, *iterables)
function map(transform, iterable, ...)
  if ... ~= nil then return itertools_starmap(transform, zip(nil, iterable, ...)) end
  local items = iter(iterable)
  return function()
    local item = items()
    if item == nil then return nil end
    if item == NONE then item = nil end
    item = transform(item)
    if item == nil then return NONE end
    return item
  end
end

-- filter(function, iterable)
function filter(test, iterable)
  local items = iter(iterable)
  test = test or truthy
  return function()
    for item in items do
      if truthy(test(unboxed(item))) then return item end
    end
    return nil
  end
end

-- all(iterable)
function all(iterable)
  for item in iter(iterable) do
    if item ~= true and (item == NONE or not truthy(item)) then return false end
  end
  return true
end

-- any(iterable)
function any(iterable)
  for item in iter(iterable) do
    if item and item ~= NONE and truthy(item) then return true end
  end
  return false
end

-- sum(iterable, start). Like the other helpers that build up an int, it raises rather than wrap.
function sum(iterable, start)
  local total, meta = start == nil and 0 or start, class_of(iterable)
  if type(total) ~= "number" then
    local kind = kind_of(plain(total))
    if kind == "str" then fail(TypeError, "sum() can't sum strings [use ''.join(seq) instead]") end
    if kind:find("^byte") then fail(TypeError, "sum() can't sum " .. kind .. " [use b''.join(seq) instead]") end
  end
  if meta.__sequence and not meta.__iter__ then
    for i = 0, iterable.n - 1 do
      local item = iterable[i]
      if type(item) == "number" and type(total) == "number" and (total + item < total) == (item < 0) then
        total = total + item
      else
        total = plus(total, item)
      end
    end
  else
    for item in iter(iterable) do total = plus(total, item) end
  end
  return total
end

-- The first item that no later one beats: the work of min and max.
function extreme(name, beats, key, default, first, ...)
  local best, best_key
  for item in iter(select("#", ...) == 0 and first or tuple_of(first, ...)) do
    local rank = item
    if rank == NONE then rank = nil end
    if key then rank = key(rank) end
    if best == nil or beats(rank, best_key) then best, best_key = item, rank end
  end
  if best ~= nil then return unboxed(best) end
  if default == ABSENT then fail(ValueError, name .. "() arg is an empty sequence") end
  return default
end

-- min(...)
function minimum(key, default, ...)
  return extreme("min", lt, key, default, ...)
end

-- max(...)
function maximum(key, default, ...)
  return extreme("max", gt, key, default, ...)
end
