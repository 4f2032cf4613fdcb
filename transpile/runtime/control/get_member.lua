-- Reads what is a field in some classes and a property in others.
function get_member(owner, name, getter)
  local class = getmetatable(owner)
  if class[getter] then return (class[getter](owner)) end
  for position, field in ipairs(class.__fields or {}) do
    if field == name then return owner[position - 1] end
  end
  return owner[name]
end
