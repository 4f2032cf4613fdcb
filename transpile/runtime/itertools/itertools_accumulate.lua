-- itertools.accumulate(iterable, func, initial=)
function itertools_accumulate(iterable, combine, initial)
  local items, total = iter(iterable), nil
  return function()
    local item = initial
    initial = nil
    if item == nil then item = items() end
    if item == nil then return nil end
    if total == nil then total = item else total = boxed((combine or plus)(unboxed(total), unboxed(item))) end
    return total
  end
end
