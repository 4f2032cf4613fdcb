-- Which of Python's built-in types a value is, or "object".
function kind_of(x)
  local kind = type(x)
  if kind == "table" then
    local meta = getmetatable(x)
    return meta and meta.__kind or "object"
  end
  if kind == "number" then return math.type(x) == "integer" and "int" or "float" end
  if kind == "string" then return x:byte() == 255 and "bytes" or "str" end
  if kind == "boolean" then return "bool" end
  if kind == "nil" then return "NoneType" end
  return kind == "function" and kind or "object"
end
