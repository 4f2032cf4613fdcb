-- A class is the metatable of its instances, and inherits through a metatable of its own.
function class(name, base)
  local made = { __name = name, __base = base }
  made.__index, made.__class = made, made
  if base then
    made.__call = base.__call -- Lua does not look metamethods up through __index
    setmetatable(made, { __index = base })
  end
  return made
end
