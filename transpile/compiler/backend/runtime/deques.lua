-- collections.deque.

-- The metatable of deques. Item i is `slots[first + i]`; `changes` lets a loop notice that it was changed.
Deque = { __kind = "deque", __sequence = true }

function Deque.__index(deque, i)
  local n = deque.n
  if i >= n or i < -n then out_of_range(i, "deque index out of range") end
  return deque.slots[deque.first + (i < 0 and i + n or i)]
end

function Deque.__newindex(deque, i, value)
  local n = deque.n
  if i >= n or i < -n then out_of_range(i, "deque index out of range") end
  deque.slots[deque.first + (i < 0 and i + n or i)] = value
end

function Deque.__iter__(deque, backwards)
  local changes, left = deque.changes, deque.n
  return function()
    if not left then return nil end
    if deque.changes ~= changes then fail(RuntimeError, "deque mutated during iteration") end
    left = left > 0 and left - 1 or nil
    return left and boxed(deque[backwards and left or -left - 1])
  end
end

function Deque.__reversed__(deque)
  return Deque.__iter__(deque, true)
end

function Deque.__delitem__(deque, i)
  local _ = deque[i] -- checks the index
  if i < 0 then i = i + deque.n end
  table.move(deque, i + 1, deque.n - 1, i)
  deque_pop(deque)
end

function Deque.__add__(deque, other)
  return Deque.__iadd__(deque_copy(deque), other)
end

function Deque.__iadd__(deque, iterable)
  deque_extend(deque, iterable)
  return deque
end

function Deque.__mul__(deque, times)
  return deque_from(list_repeat(list_from(deque), plain(times)), deque.limit)
end

Deque.__rmul__ = Deque.__mul__

function Deque.__imul__(deque, times)
  local items = list_repeat(list_from(deque), plain(times))
  deque_clear(deque)
  return Deque.__iadd__(deque, items)
end

function Deque.__show(deque)
  return "deque(" .. repr(list_from(deque)) .. (deque.limit and ", maxlen=" .. deque.limit or "") .. ")"
end

-- deque(iterable, maxlen)
function deque_from(iterable, limit)
  if limit and limit < 0 then fail(ValueError, "maxlen must be non-negative") end
  local deque = setmetatable({ slots = {}, first = 0, n = 0, changes = 0, limit = limit or false }, Deque)
  if iterable ~= nil then deque_extend(deque, iterable) end
  return deque
end

-- deque.copy()
function deque_copy(deque)
  return deque_from(deque, deque.limit)
end

-- deque.maxlen
function deque_maxlen(deque)
  return deque.limit or nil
end

-- deque.append(value)
function deque_append(deque, value)
  local n = deque.n
  deque.slots[deque.first + n] = value
  deque.n, deque.changes = n + 1, deque.changes + 1
  if n == deque.limit then deque_popleft(deque) end
end

-- deque.appendleft(value)
function deque_appendleft(deque, value)
  local n, first = deque.n, deque.first - 1
  deque.slots[first] = value
  deque.first, deque.n, deque.changes = first, n + 1, deque.changes + 1
  if n == deque.limit then deque_pop(deque) end
end

-- deque.extend(iterable)
function deque_extend(deque, iterable)
  for item in iter(iterable == deque and list_from(deque) or iterable) do deque_append(deque, unboxed(item)) end
end

-- deque.extendleft(iterable)
function deque_extendleft(deque, iterable)
  for item in iter(iterable == deque and list_from(deque) or iterable) do deque_appendleft(deque, unboxed(item)) end
end

-- deque.insert(index, value)
function deque_insert(deque, index, value)
  if deque.n == deque.limit then fail(IndexError, "deque already at its maximum size") end
  index = slice_span(deque.n, index)
  deque_append(deque, nil)
  table.move(deque, index, deque.n - 2, index + 1)[index] = value
end

-- deque.pop()
function deque_pop(deque)
  local n, slots = deque.n - 1, deque.slots
  if n < 0 then fail(IndexError, "pop from an empty deque") end
  local last = deque.first + n
  local value = slots[last]
  slots[last] = nil
  deque.n, deque.changes = n, deque.changes + 1
  return value
end

-- deque.popleft()
function deque_popleft(deque)
  local n, slots, first = deque.n, deque.slots, deque.first
  if n == 0 then fail(IndexError, "pop from an empty deque") end
  local value = slots[first]
  slots[first] = nil
  deque.first, deque.n, deque.changes = first + 1, n - 1, deque.changes + 1
  return value
end

-- deque.remove(value)
function deque_remove(deque, value)
  Deque.__delitem__(deque, list_index(deque, value))
end

-- deque.clear()
function deque_clear(deque)
  if deque.n > 0 then deque.slots, deque.n, deque.changes = {}, 0, deque.changes + 1 end
end

-- deque.rotate(steps), by the shorter way round.
function deque_rotate(deque, steps)
  local n = deque.n
  if n < 2 then return end
  steps, deque.changes = (steps or 1) % n, deque.changes + 1
  if steps <= n // 2 then
    for _ = 1, steps do deque_appendleft(deque, deque_pop(deque)) end
  else
    for _ = 1, n - steps do deque_append(deque, deque_popleft(deque)) end
  end
end
