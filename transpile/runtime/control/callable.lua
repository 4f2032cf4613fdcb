-- callable(x). A plain Lua function may also be an iterator, which only its type could tell.
function callable(x)
  return type(x) == "function" or type(x) == "table" and (rawget(x, "__class") == x or class_of(x).__call__ ~= nil)
end
