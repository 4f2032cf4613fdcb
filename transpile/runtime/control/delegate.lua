-- `yield from iterator`, in a program that throws nothing into generators.
function delegate(iterator)
  local item = iterator()
  while item ~= nil do
    local _, sent = yield(item)
    item = iterator(sent)
  end
  if type(iterator) == "table" and rawget(iterator, "__kind") == "generator" then
    item, iterator.result = iterator.result, nil
  end
  return item
end
