-- len(x)
function len(x)
  if type(x) == "string" then return x:byte() == 255 and #x - 1 or str_len(x) end
  local meta = class_of(x)
  if meta.__len__ then return (sized(meta.__len__(x))) end
  if meta.__sequence then return x.n end
  if meta.__keyed then return x[ORDER].n end
  if meta.__mixed and type(x.value) == "string" then return str_len(x.value) end
  if type(x) == "table" and rawget(x, "__members") then return x.__members.n end
  fail(TypeError, "object of type '" .. type_name(x) .. "' has no len()")
end
