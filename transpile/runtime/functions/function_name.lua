-- function.__name__
function function_name(f)
  if type(f) == "table" then return rawget(f, "__name") or no_attribute(f, "__name__") end
  return function_names[f] and function_names[f].name or fail(AttributeError, "this object has no attribute '__name__'")
end
