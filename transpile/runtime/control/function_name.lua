-- function.__name__
function function_name(f)
  return function_names[f] or fail(NotImplementedError, "only a function made by def or lambda has a name")
end
