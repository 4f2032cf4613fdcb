-- str() of a class. Only the program's own classes have a module.
function class_text(class)
  local module = rawget(class, "__module")
  return "<class '" .. (module and module .. "." or "") .. qualified_name(class) .. "'>"
end
