-- A bare Lua string as the same type as a model, which is a bytes or a bytearray.
function bytes_like(model, content)
  if type(model) == "string" then return "\xFF" .. content end
  local values = { n = #content }
  for i = 1, #content do values[i - 1] = content:byte(i) end
  return setmetatable(values, getmetatable(model))
end
