-- deque(iterable, maxlen)
function deque_from(iterable, limit)
  if limit and limit < 0 then fail(ValueError, "maxlen must be non-negative") end
  local deque = setmetatable({ slots = {}, first = 0, n = 0, changes = 0, limit = limit or false }, Deque)
  if iterable ~= nil then deque_extend(deque, iterable) end
  return deque
end
