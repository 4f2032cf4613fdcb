-- CPython copies an exception by calling its class with its `args`, and then copies its fields.
function remade_exception(copy, constructor)
  if copy.__init__ == BaseException.__init__ then return copy end
  local made = instantiate(getmetatable(copy), constructor, spread(copy.args))
  for _, fields in ipairs({ made, copy }) do -- a field that is None is in the first alone
    for name in next, fields do
      if name ~= "args" and not tostring(name):find("^__") then made[name] = rawget(copy, name) end
    end
  end
  return made
end
