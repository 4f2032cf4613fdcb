-- A Lua key as text that no unequal key shares, for building the keys of tuples.
function key_part(key)
  local kind = type(key)
  if kind == "string" then return #key .. ":" .. key end
  if kind == "number" then return math.tointeger(key) and ("%d"):format(key) or ("%.17e"):format(key) end
  return ("@%p"):format(key) -- the dict keeps the original key, and so this address, alive
end
