-- Says that from here on every function that is a value has a name.
function keep_names()
  function_names.are_kept = true
end
