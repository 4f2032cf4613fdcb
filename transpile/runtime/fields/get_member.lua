-- Reads what is a field in some classes and a property in others. `read` checks a field that may be missing.
function get_member(owner, name, getter, read)
  if rawget(owner, "__class") then return (present(owner, name)) end
  local class = getmetatable(owner)
  if class[getter] then return (class[getter](owner)) end
  for position, field in ipairs(class.__fields or {}) do
    if field == name then return owner[position - 1] end
  end
  if read then return (read(owner, name)) end
  return owner[name]
end
