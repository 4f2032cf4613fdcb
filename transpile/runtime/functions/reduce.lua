-- functools.reduce(function, iterable, initial)
function reduce(combine, iterable, result)
  for item in iter(iterable) do
    if item == NONE then item = nil end
    if result == ABSENT then result = item else result = combine(result, item) end
  end
  if result == ABSENT then fail(TypeError, "reduce() of empty iterable with no initial value") end
  return result
end
