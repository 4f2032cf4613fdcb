-- Makes an exception without running an __init__.
function exception(kind, ...)
  return setmetatable({ args = tuple_of(...) }, kind)
end
