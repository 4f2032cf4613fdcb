-- Whether a field has been assigned. One that is nil may be marked as None, or have a dataclass's default.
function has_field(owner, name)
  if owner[name] ~= nil then return true end
  local mark = owner["else " .. name]
  if mark ~= NONE then owner[name] = mark end
  return mark ~= nil
end
