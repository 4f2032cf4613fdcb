-- bool(x)
function truthy(x)
  if not x or x == 0 or x == "" or x == "\xFF" then return false end
  local meta = type(x) == "table" and getmetatable(x)
  if not meta then return true end
  if meta.__bool__ then return meta.__bool__(x) end
  if meta.__len__ then return sized(meta.__len__(x)) ~= 0 end
  if meta.__sequence then return x.n ~= 0 end
  if meta.__keyed then return x[ORDER].n ~= 0 end
  return not meta.__mixed or truthy(x.value)
end
