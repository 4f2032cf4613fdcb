-- Records a function's name, or that of another function. A class has its module too.
function named(f, name, kind, module)
  if type(name) ~= "string" then name = (function_names[name] or function_names[f] or { name = "?" }).name end
  function_names[f] = { name = name, kind = kind or "function", module = module }
  return f
end
