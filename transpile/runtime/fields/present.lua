-- Reads a field that may not have been assigned.
function present(owner, name)
  return having(owner, name)[name]
end
