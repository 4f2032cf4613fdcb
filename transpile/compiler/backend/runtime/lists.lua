-- Lists and tuples.

-- Raises for an index that misses.
function out_of_range(i, message)
  fail(IndexError, fits_64_bits(i) and message or "cannot fit 'int' into an index-sized integer")
end

-- The metatable of lists: items from 0, their number in `n`. Lua consults it only where it finds no item.
List = { __kind = "list", __sequence = true }

function List.__index(items, i)
  local n = items.n
  if i >= n or i < -n then out_of_range(i, "list index out of range") end
  if i < 0 then return items[i + n] end
  return nil
end

function List.__newindex(items, i, value)
  local n = items.n
  if i >= n or i < -n then out_of_range(i, "list assignment index out of range") end
  rawset(items, i < 0 and i + n or i, value)
end

-- A list that is never assigned to by index, so that appending is a plain store.
GrowingList = { __kind = "list", __sequence = true, __index = List.__index }

-- The metatable of tuples, which are laid out as lists are.
Tuple = { __kind = "tuple", __sequence = true }

function Tuple.__index(items, i)
  local n = items.n
  if i >= n or i < -n then out_of_range(i, "tuple index out of range") end
  if i < 0 then return items[i + n] end
  return nil
end

-- A list of the arguments.
function list_of(...)
  return setmetatable({ [0] = ..., n = select("#", ...), select(2, ...) }, List)
end

-- A tuple of the arguments.
function tuple_of(...)
  return setmetatable({ [0] = ..., n = select("#", ...), select(2, ...) }, Tuple)
end

-- A tuple of two items that came from an iterator or a dict.
function pair(first, second)
  if first == NONE then first = nil end
  if second == NONE then second = nil end
  return setmetatable({ [0] = first, second, n = 2 }, Tuple)
end

-- A new table of an iterable's items, laid out as a list but with no metatable.
function items_of(iterable)
  local meta = class_of(iterable)
  if meta.__sequence and not meta.__iter__ then
    return table.move(iterable, 0, iterable.n - 1, 0, { n = iterable.n })
  end
  if meta.__kind == "range" and not iterable.exact then
    local items, start, step = { n = iterable.n }, iterable.start, iterable.step
    for i = 0, items.n - 1 do items[i] = start + i * step end
    return items
  end
  local items, n = {}, 0
  for item in iter(iterable) do
    if item ~= NONE then items[n] = item end
    n = n + 1
  end
  items.n = n
  return items
end

-- An iterable's items for reading by index: itself where that will do, else a copy.
function sequence_of(iterable)
  local meta = getmetatable(iterable)
  if meta and meta.__sequence and not meta.__iter__ then return iterable end
  return items_of(iterable)
end

-- list(iterable)
function list_from(iterable)
  return setmetatable(iterable == nil and { n = 0 } or items_of(iterable), List)
end

-- tuple(iterable)
function tuple_from(iterable)
  if getmetatable(iterable) == Tuple then return iterable end
  return setmetatable(iterable == nil and { n = 0 } or items_of(iterable), Tuple)
end

-- Makes new items the same kind of sequence as a model. Part of a NamedTuple is a plain tuple.
function list_like(model, items)
  local meta = getmetatable(model)
  local kind = meta.__kind
  return setmetatable(items, kind == "list" and List or kind == "tuple" and Tuple or meta)
end

-- list.copy()
function list_copy(items)
  return list_like(items, table.move(items, 0, items.n - 1, 0, { n = items.n }))
end

-- a + b for two lists or two tuples.
function list_concat(a, b)
  local joined = table.move(a, 0, a.n - 1, 0, { n = a.n + b.n })
  return list_like(a, table.move(b, 0, b.n - 1, a.n, joined))
end

-- items * count for a list or tuple. Each pass doubles what is there.
function list_repeat(items, count)
  local filled = items.n
  local total = filled * repeat_count(count, filled)
  local repeated = table.move(items, 0, math.min(filled, total) - 1, 0, { n = total })
  while filled < total do
    table.move(repeated, 0, math.min(filled, total - filled) - 1, filled)
    filled = filled * 2
  end
  return list_like(items, repeated)
end

-- list.append(value)
function list_append(items, value)
  local n = items.n
  items.n = n + 1
  rawset(items, n, value)
end

-- list.extend(others), for a sequence.
function list_append_all(items, others)
  local own, n, added = getmetatable(items), items.n, others.n
  setmetatable(items, nil)
  table.move(others, 0, added - 1, n, items).n = n + added
  setmetatable(items, own)
end

-- list.extend(iterable)
function list_extend(items, iterable)
  local meta = class_of(iterable)
  if meta.__sequence and not meta.__iter__ then return list_append_all(items, iterable) end
  for item in iter(iterable) do list_append(items, unboxed(item)) end
end

-- list.insert(index, value)
function list_insert(items, index, value)
  local n = items.n
  if index > n or index < -n then
    index = machine_word(index) < 0 and 0 or n
  elseif index < 0 then
    index = index + n
  end
  items.n = n + 1
  table.move(items, index, n - 1, index + 1)
  rawset(items, index, value)
end

-- list.pop(index)
function list_pop(items, index)
  local last = items.n - 1
  if last < 0 or index and (index > last or index < ~last) then
    if index then machine_word(index) end
    fail(IndexError, last < 0 and "pop from empty " .. getmetatable(items).__kind or "pop index out of range")
  end
  local value
  if index then
    if index < 0 then index = index + last + 1 end
    value = items[index]
    table.move(items, index + 1, last, index)
  else
    value = items[last]
  end
  items[last] = nil
  items.n = last
  return value
end

-- list.clear()
function list_clear(items)
  list_splice(items, 0, items.n, { n = 0 })
end

-- list.reverse()
function list_reverse(items)
  local last = items.n - 1
  for i = 0, (last - 1) // 2 do
    items[i], items[last - i] = items[last - i], items[i]
  end
end

-- Replaces `count` items from `first` on with those of another sequence.
function list_splice(items, first, count, others)
  local meta, n, added = getmetatable(items), items.n, others.n
  setmetatable(items, nil)
  -- Moving the empty slots beyond the end along too clears what a shorter list leaves behind.
  table.move(items, first + count, n - 1 + math.max(count - added, 0), first + added)
  table.move(others, 0, added - 1, first, items).n = n - count + added
  setmetatable(items, meta)
end

-- Where a slice of n items starts, how many it takes, and its step.
function slice_span(n, start, stop, step)
  if not step or step > 0 then
    start, stop = start or 0, stop or n
    if start < 0 then start = start < -n and 0 or start + n elseif start > n then start = n end
    if stop < 0 then stop = stop + n elseif stop > n then stop = n end
    if stop <= start then return start, 0, step or 1 end
    if not step then return start, stop - start, 1 end
    return start, (stop - start - 1) // step + 1, step
  end
  if step == 0 then fail(ValueError, "slice step cannot be zero") end
  if not start or start >= n then start = n - 1 elseif start < 0 then start = start < -n and -1 or start + n end
  if not stop or stop < -n then stop = -1 elseif stop < 0 then stop = stop + n end
  return start, stop < start and (stop - start + 1) // step + 1 or 0, step
end

-- items[start:stop:step] for a list or tuple.
function list_slice(items, start, stop, step)
  local first, count, stride = slice_span(items.n, start, stop, step)
  if count == items.n and stride == 1 and getmetatable(items) == Tuple then return items end
  local part = { n = count }
  if stride == 1 then
    table.move(items, first, first + count - 1, 0, part)
  else
    for i = 0, count - 1 do part[i] = items[first + i * stride] end
  end
  return list_like(items, part)
end

-- items[start:stop:step] = iterable
function setslice(items, start, stop, step, iterable)
  local others = items_of(iterable)
  local check = getmetatable(items).__check_item
  for i = 0, check and others.n - 1 or -1 do others[i] = check(others[i]) end
  local first, count, stride = slice_span(items.n, start, stop, step)
  if stride == 1 then return list_splice(items, first, count, others) end
  if others.n ~= count then
    local message = "attempt to assign %s of size %d to extended slice of size %d"
    fail(ValueError, message:format(check and "bytes" or "sequence", others.n, count))
  end
  for i = 0, count - 1 do rawset(items, first + i * stride, others[i]) end
end

-- del items[start:stop:step]
function delslice(items, start, stop, step)
  local first, count, stride = slice_span(items.n, start, stop, step)
  if count == 0 then return end
  if stride < 0 then first, stride = first + (count - 1) * stride, -stride end
  local span, kept = (count - 1) * stride + 1, { n = 0 }
  for i = 1, stride > 1 and span - 1 or 0 do
    if i % stride ~= 0 then list_append(kept, items[first + i]) end
  end
  list_splice(items, first, span, kept)
end

-- The first index from `first` to `last` of an item equal to a value, or nil.
function list_find(items, value, first, last)
  local kind = value == value and type(value)
  for i = first, last do
    local item = items[i]
    if item == value then return i end
    if (kind == "table" or type(item) ~= kind) and same(item, value) then return i end
  end
  return nil
end

-- value in items, for a list or tuple.
function list_contains(items, value)
  return list_find(items, value, 0, items.n - 1) ~= nil
end

-- items.count(value) for a list, tuple, deque or range.
function list_count(items, value)
  local count, kind = 0, value == value and type(value)
  for i = 0, items.n - 1 do
    local item = items[i]
    if item == value or (kind == "table" or type(item) ~= kind) and same(item, value) then count = count + 1 end
  end
  return count
end

-- items.index(value, start, stop) for a list, tuple, deque or range.
function list_index(items, value, start, stop)
  local first, count = slice_span(items.n, start, stop)
  return list_find(items, value, first, first + count - 1) or not_in_sequence(items, value)
end

-- list.remove(value)
function list_remove(items, value)
  list_pop(items, list_find(items, value, 0, items.n - 1) or not_removable())
end

-- Raises the ValueError of a `remove` that found nothing.
function not_removable()
  fail(ValueError, "list.remove(x): x not in list")
end

-- Raises the ValueError of a search that found nothing.
function not_in_sequence(items, value, show)
  local kind = getmetatable(items).__kind
  fail(ValueError, kind == "tuple" and "tuple.index(x): x not in tuple" or (show or repr)(value) .. " is not in " .. kind)
end

-- value in items, where Lua's == is Python's.
function list_has(items, value)
  for i = 0, items.n - 1 do
    if items[i] == value then return true end
  end
  return false
end

-- a == b for two lists, or Nones, where Lua's == on their items is Python's.
function list_equal(a, b)
  if not (a and b) then return a == b end
  if a.n ~= b.n then return false end
  for i = 0, a.n - 1 do
    if a[i] ~= b[i] then return false end
  end
  return true
end

-- items.count(value), where Lua's == is Python's.
function list_tally(items, value)
  local count = 0
  for i = 0, items.n - 1 do
    if items[i] == value then count = count + 1 end
  end
  return count
end

-- items.index(value), where Lua's == is Python's.
function list_position(items, value, show)
  for i = 0, items.n - 1 do
    if items[i] == value then return i end
  end
  not_in_sequence(items, value, show)
end

-- items.remove(value), where Lua's == is Python's.
function list_drop(items, value)
  local last = items.n - 1
  for i = 0, last do
    if items[i] == value then
      table.move(items, i + 1, last, i)
      items[last] = nil
      items.n = last
      return
    end
  end
  not_removable()
end

-- The first index of an item that agrees with the value in two fields, or nil.
function list_locate(items, value, key, other_key)
  local first, second = value[key], value[other_key]
  for i = 0, items.n - 1 do
    local item = items[i]
    if item[key] == first and item[other_key] == second then return i end
  end
  return nil
end

-- The first index of an item that agrees with the value in three fields or more, or nil.
function list_locate_wide(items, value, key, other_key, ...)
  local first, second = value[key], value[other_key]
  for i = 0, items.n - 1 do
    local item = items[i]
    if item[key] == first and item[other_key] == second then
      local is_equal = true
      for k = 1, select("#", ...) do
        local further = select(k, ...)
        is_equal = is_equal and item[further] == value[further]
      end
      if is_equal then return i end
    end
  end
  return nil
end

-- min(items), where Lua's < is Python's.
function list_min(items)
  if items.n == 0 then fail(ValueError, "min() arg is an empty sequence") end
  local best = items[0]
  for i = 1, items.n - 1 do
    local item = items[i]
    if item < best then best = item end
  end
  return best
end

-- max(items), where Lua's > is Python's.
function list_max(items)
  if items.n == 0 then fail(ValueError, "max() arg is an empty sequence") end
  local best = items[0]
  for i = 1, items.n - 1 do
    local item = items[i]
    if item > best then best = item end
  end
  return best
end

-- sum(items), for a list of ints whose sum fits in 32 bits.
function list_total(items)
  local total = 0
  for i = 0, items.n - 1 do total = total + items[i] end
  return total
end

-- sum(items), for any list of ints.
function exact_total(items)
  local total = 0
  for i = 0, items.n - 1 do
    local item = items[i]
    local sum = total + item
    if (sum < total or item < 0) and (sum > total or item > 0) then sum = unwrapped(sum) end
    total = sum
  end
  return total
end
