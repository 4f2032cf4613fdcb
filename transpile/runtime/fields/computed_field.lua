-- The names of a dataclass's fields, where a subclass makes one of them a property.
function computed_field(names, name, getter)
  local others = names.check
  function names.check(instance)
    if instance[getter] then instance[name] = instance[getter](instance) end
    if others then others(instance) end
  end
  return names
end
