-- item in container
function contains(container, item)
  if type(container) == "string" then
    if container:byte() == 255 then return bytes_contains(container, item) end
    return str_contains(container, plain(item))
  end
  local meta = class_of(container)
  if meta.__contains__ then return truthy(meta.__contains__(container, item)) end
  if meta.__keyed then return container[key_of(item, container, meta.__keyed == "set")] ~= nil end
  if meta.__sequence then return list_contains(container, item) end
  for other in iter(container) do
    if same(unboxed(other), item) then return true end
  end
  return false
end
