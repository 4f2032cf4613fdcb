-- all(iterable)
function all(iterable)
  for item in iter(iterable) do
    if item ~= true and (item == NONE or not truthy(item)) then return false end
  end
  return true
end
