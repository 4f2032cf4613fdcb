-- Color[name]
function enum_by_name(owner, name)
  return owner.__by_name[name] or fail(KeyError, name)
end
