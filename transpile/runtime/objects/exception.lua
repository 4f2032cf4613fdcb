-- Makes an exception without running an __init__.
function exception(kind, ...)
  local made = setmetatable({ args = tuple_of(...) }, kind)
  if kind.__made then made:__made(true) end
  return made
end
