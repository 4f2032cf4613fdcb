-- dict.copy() and set.copy()
function dict_copy(dict)
  return dict_merge(setmetatable({ [ORDER] = { n = 0, factory = dict[ORDER].factory } }, getmetatable(dict)), dict)
end
