-- callable(x). An iterator may be a Lua function too: a program that could confuse them names all the others.
function callable(x)
  if type(x) == "function" then return function_names[x] ~= nil or not function_names.are_kept end
  return type(x) == "table" and (rawget(x, "__class") == x or class_of(x).__call__ ~= nil)
end
