-- An empty set.
function set_new()
  return setmetatable({ [ORDER] = { n = 0 } }, Set)
end
