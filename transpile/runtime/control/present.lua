-- Reads a field that may not have been assigned, and cannot be None.
function present(owner, name)
  local value = owner[name]
  if value ~= nil then return value end
  no_attribute(owner, name)
end
