-- iter(x) and iter(function, sentinel)
function iter_until(source, sentinel)
  if sentinel == ABSENT then
    local meta = class_of(source)
    local is_indexed = meta.__getitem__ and not (meta.__iter__ or meta.__sequence or meta.__keyed)
    return is_indexed and indexed_iter(source) or iter(source)
  end
  return function()
    if not source then return nil end
    local item = source()
    if not same(item, sentinel) then return boxed(item) end
    source = nil
    return nil
  end
end
