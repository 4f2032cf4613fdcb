-- set(iterable)
function set_from(iterable)
  local set = set_new()
  if iterable ~= nil then set_update(set, iterable) end
  return set
end
