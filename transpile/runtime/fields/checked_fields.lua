-- The names of a dataclass's fields, where some may not have been assigned.
function checked_fields(names)
  function names.check(instance)
    for i = 1, #names do having(instance, names[i]) end
  end
  return names
end
