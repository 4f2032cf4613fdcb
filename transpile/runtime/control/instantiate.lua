-- Calls a class that is only known at run time. A built-in exception has no constructor of its own.
function instantiate(class, constructor, ...)
  local make = rawget(class, constructor)
  if make then return (make(...)) end
  if rawget(class, "__members") then return (enum_by_value(class, ...)) end
  if not class.__kind then fail(NotImplementedError, "the type of a built-in value cannot be called here") end
  return (exception(class, ...))
end
