-- Records a function's name.
function named(f, name)
  function_names[f] = name
  return f
end
