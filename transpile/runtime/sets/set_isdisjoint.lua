-- set.isdisjoint(iterable), also for a view of a dict.
function set_isdisjoint(set, iterable)
  for item in iter(iterable) do
    if contains(set, unboxed(item)) then return false end
  end
  return true
end
