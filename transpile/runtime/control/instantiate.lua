-- Calls an exception class that is only known at run time.
function instantiate(kind, ...)
  local made = exception(kind, ...)
  made:__init__(...)
  return made
end
