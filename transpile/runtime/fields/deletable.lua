-- Before `del owner.name`: a value that the owner only inherits is not its own to delete.
function deletable(owner, name)
  if rawget(owner, name) == nil then no_attribute(owner, name) end
  owner["else " .. name] = nil
end
