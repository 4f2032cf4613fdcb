-- Raises a built-in exception with one argument.
function fail(kind, ...)
  raise(exception(kind, ...))
end
