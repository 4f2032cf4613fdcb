-- set.issuperset(iterable)
function set_issuperset(set, iterable)
  for item in iter(iterable) do
    if not set_contains(set, unboxed(item)) then return false end
  end
  return true
end
