-- The owner, once it is known to have the field.
function having(owner, name)
  if not has_field(owner, name) then no_attribute(owner, name) end
  return owner
end
