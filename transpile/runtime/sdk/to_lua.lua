-- Lists, tuples and dicts as the plain one-based tables that the SDK takes, all the way down.
function to_lua(x)
  if type(x) == "string" then return x:byte() == 255 and x:sub(2) or x end
  if type(x) ~= "table" then return x end
  local meta, converted = class_of(x), {}
  if meta.__sequence then
    for i = 1, x.n do converted[i] = to_lua(x[i - 1]) end
  elseif meta.__keyed then
    for key, value in dict_walk(x) do converted[to_lua(key)] = to_lua(unboxed(value)) end
  else
    return plain(x)
  end
  return converted
end
