-- iter(x) for an object with __getitem__ and no __iter__: it is indexed from 0 until it refuses.
function indexed_iter(source)
  local i = 0
  return function()
    if not source then return nil end
    local ok, item = attempt(source.__getitem__, source, i)
    if ok then
      i = i + 1
      return boxed(item)
    end
    if not isinstance(item, IndexError) and not isinstance(item, StopIteration) then raise(item, true) end
    source = nil
    return nil
  end
end
