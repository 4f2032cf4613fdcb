-- type(x).__name__
function type_name(x)
  if type(x) == "function" and function_names.are_kept then
    return (function_names[x] or fail(NotImplementedError, "the type of a built-in iterator has no name here")).kind
  end
  return type(x) == "table" and rawget(x, "__class") == x and "type" or class_of(x).__name or kind_of(x)
end
