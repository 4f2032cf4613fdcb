-- function.__name__
function function_name(f)
  if type(f) == "table" then return rawget(f, "__name") or no_attribute(f, "__name__") end
  return (function_names[f] or fail(AttributeError, "this function has no attribute '__name__'")).name
end
