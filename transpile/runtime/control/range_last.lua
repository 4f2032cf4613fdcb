-- The limit of Lua's `for` that stops where range() does.
function range_last(stop, step)
  if step > 0 then return stop - 1 end
  if step == 0 then fail(ValueError, "range() arg 3 must not be zero") end
  return stop + 1
end
