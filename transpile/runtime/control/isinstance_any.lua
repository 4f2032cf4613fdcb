-- isinstance() for a tuple of classes.
function isinstance_any(x, classes)
  for i = 0, classes.n - 1 do
    if isinstance(x, classes[i]) then return true end
  end
  return false
end
