-- Lets an instance with __next__ be called like any other iterator.
function call_next(self)
  local ok, item = attempt(self.__next__, self)
  if ok then
    if item == nil then return NONE end
    return item
  end
  if not isinstance(item, StopIteration) then raise(item, true) end
end
