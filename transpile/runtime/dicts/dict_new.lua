-- An empty dict.
function dict_new()
  return setmetatable({ [ORDER] = { n = 0 } }, Dict)
end
