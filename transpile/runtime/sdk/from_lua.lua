-- A value from the SDK as Python's. A table whose keys are all from 1 up, an empty one too, is a list.
function from_lua(x)
  if type(x) ~= "table" or getmetatable(x) then return x end
  local n = 0
  for key in next, x do
    if type(key) ~= "number" or math.type(key) ~= "integer" or key < 1 then return from_lua_dict(x) end
    if key > n then n = key end
  end
  local items = { n = n }
  for i = 1, n do items[i - 1] = from_lua(x[i]) end
  return setmetatable(items, List)
end
