-- A function is its own copy. An iterator that is a Lua function has none, which shows once the copy is used.
function function_copy(f)
  if function_names[f] or not function_names.are_kept then return f end
  return function() fail(NotImplementedError, "this iterator cannot be copied: use itertools.tee, or a list") end
end
