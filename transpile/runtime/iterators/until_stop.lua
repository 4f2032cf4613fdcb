-- An iterator that calls the program's functions ends where one of them raises StopIteration.
function until_stop(iterator)
  return function()
    local ok, item = attempt(iterator)
    if ok then return item end
    if not isinstance(item, StopIteration) then raise(item, true) end
    return nil
  end
end
