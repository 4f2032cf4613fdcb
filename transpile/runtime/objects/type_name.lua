-- type(x).__name__
function type_name(x)
  if type(x) == "function" and function_names[x] then
    return function_names[x].kind or fail(NotImplementedError, "the type of this iterator has no name here")
  end
  return type(x) == "table" and rawget(x, "__class") == x and "type" or class_of(x).__name or kind_of(x)
end
