-- CPython copies an exception by calling its class with its `args`, and then copies its fields.
function remade_exception(copy, constructor)
  local made = instantiate(getmetatable(copy), constructor, spread(copy.args))
  for name, value in next, copy do
    if name ~= "args" and not tostring(name):find("^__") then made[name] = value end
  end
  return made
end
