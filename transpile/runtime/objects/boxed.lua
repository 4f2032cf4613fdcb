-- A value as dicts and iterators hold it.
function boxed(value)
  if value == nil then return NONE end
  return value
end
