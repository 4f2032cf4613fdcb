-- list(iterable)
function list_from(iterable)
  return setmetatable(iterable == nil and { n = 0 } or items_of(iterable), List)
end
