-- A class itself, or the class of an instance.
function class_or_type(x)
  return rawget(x, "__class") or getmetatable(x)
end
