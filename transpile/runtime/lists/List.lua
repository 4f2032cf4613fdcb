-- The metatable of lists: items from 0, their number in `n`. Lua consults it only where it finds no item.
List = { __kind = "list", __sequence = true }

function List.__index(items, i)
  local n = items.n
  if i >= n or i < -n then fail(IndexError, "list index out of range") end
  if i < 0 then return items[i + n] end
  return nil
end

function List.__newindex(items, i, value)
  local n = items.n
  if i >= n or i < -n then fail(IndexError, "list assignment index out of range") end
  rawset(items, i < 0 and i + n or i, value)
end
