-- The metatable of tuples, which are laid out as lists are.
Tuple = { __kind = "tuple", __sequence = true }

function Tuple.__index(items, i)
  local n = items.n
  if i >= n or i < -n then fail(IndexError, "tuple index out of range") end
  if i < 0 then return items[i + n] end
  return nil
end
