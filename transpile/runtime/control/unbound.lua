-- Raises the error of a variable that has no value. No kind stands for one of an enclosing function.
-- For another module's variable, `name` is the whole message.
function unbound(name, kind)
  if kind == NameError then fail(kind, "name '" .. name .. "' is not defined") end
  if kind and kind.__name ~= "UnboundLocalError" then fail(kind, name) end
  local place, scope = kind and "local" or "free", kind and "" or " in enclosing scope"
  fail(kind or NameError, "cannot access " .. place .. " variable '" .. name
    .. "' where it is not associated with a value" .. scope)
end
