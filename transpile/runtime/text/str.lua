-- str(x)
function str(x)
  if math.type(x) == "integer" then return tostring(x) end
  if type(x) == "string" and x:byte() ~= 255 then return x end
  local meta = class_of(x)
  if meta.__str__ then return meta.__str__(x) end
  if meta.__mixed then return str(x.value) end
  if meta.__kind == "enum" then return meta.__name .. "." .. x.name end
  if meta.__kind == "exception" then return exception_text(x) end
  return repr(x)
end
