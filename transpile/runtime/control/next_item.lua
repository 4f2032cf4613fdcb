-- next(iterator) and next(iterator, default).
function next_item(iterator, default)
  local item = iterator()
  if item == nil then
    if default == ABSENT then stop_iteration(iterator) end
    return default
  end
  if item ~= NONE then return item end
  return nil
end
