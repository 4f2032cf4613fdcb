-- Says what a field is when it is nil: None, or else a default. Gives the owner.
function marked(owner, name, default)
  owner["else " .. name] = boxed(default)
  return owner
end
