-- itertools.count(start, step)
function itertools_count(start, step)
  local value
  if start == nil then start = 0 end
  if step == nil then step = 1 end
  step = plain(step)
  if step == 1 and math.type(step) == "integer" then start = plain(start) end -- as CPython does
  return function()
    if value == nil then value = start else value = exact_add(plain(value), step) end
    return value
  end
end
