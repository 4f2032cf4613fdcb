-- The metatable of deques. Item i is `slots[first + i]`; `changes` lets a loop notice that it was changed.
Deque = { __kind = "deque", __sequence = true }

function Deque.__index(deque, i)
  local n = deque.n
  if i >= n or i < -n then fail(IndexError, "deque index out of range") end
  return deque.slots[deque.first + (i < 0 and i + n or i)]
end

function Deque.__newindex(deque, i, value)
  local n = deque.n
  if i >= n or i < -n then fail(IndexError, "deque index out of range") end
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
