-- callable(x). An iterator may be a Lua function too: a program that could confuse them names its iterators.
function callable(x)
  if type(x) == "function" then return not (function_names[x] and function_names[x].copy) end
  return type(x) == "table" and (rawget(x, "__class") == x or class_of(x).__call__ ~= nil)
end
