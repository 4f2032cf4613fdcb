-- Assigns what is a field in some classes and a property in others.
function set_member(owner, name, setter, value)
  if owner[setter] then
    owner[setter](owner, value)
  else
    owner[name] = value
  end
end
