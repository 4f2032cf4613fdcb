-- What next() does at the end. A generator's return value is handed over once.
function stop_iteration(iterator)
  local result
  if type(iterator) == "table" and rawget(iterator, "__kind") == "generator" then
    result, iterator.result = iterator.result, nil
  end
  if result == nil then fail(StopIteration) end
  fail(StopIteration, result)
end
