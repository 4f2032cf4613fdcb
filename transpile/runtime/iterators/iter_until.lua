-- iter(x) and iter(function, sentinel)
function iter_until(source, sentinel)
  if sentinel == ABSENT then return iter(source) end
  return function()
    if not source then return nil end
    local item = source()
    if not same(item, sentinel) then return boxed(item) end
    source = nil
    return nil
  end
end
