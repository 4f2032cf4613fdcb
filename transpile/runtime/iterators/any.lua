-- any(iterable)
function any(iterable)
  for item in iter(iterable) do
    if item and item ~= NONE and truthy(item) then return true end
  end
  return false
end
