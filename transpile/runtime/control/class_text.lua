-- str() of a class. Only the program's own classes have a module.
function class_text(class)
  if rawget(class, "__members") then return "<enum '" .. class.__name .. "'>" end
  local module = rawget(class, "__module")
  return "<class '" .. (module and module .. "." or "") .. qualified_name(class) .. "'>"
end
