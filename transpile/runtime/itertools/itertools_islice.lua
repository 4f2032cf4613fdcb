-- itertools.islice(iterable, stop) and islice(iterable, start, stop, step)
function itertools_islice(iterable, start, stop, step)
  if stop == ABSENT then start, stop = 0, start end
  if stop == -1 then
    fail(ValueError, "Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
  elseif start and start < 0 or stop and stop < 0 then
    fail(ValueError, "Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
  elseif step and step < 1 then
    fail(ValueError, "Step for islice() must be a positive integer or None.")
  end
  local items, position, wanted = iter(iterable), 0, start or 0
  stop = stop or math.maxinteger
  return function()
    while position < wanted do
      if items() == nil then return nil end
      position = position + 1
    end
    if position >= stop then return nil end
    position, wanted = position + 1, math.min(wanted + (step or 1), stop)
    return (items())
  end
end
