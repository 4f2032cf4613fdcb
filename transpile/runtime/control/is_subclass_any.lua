-- issubclass() for a tuple of classes.
function is_subclass_any(child, classes)
  for i = 0, classes.n - 1 do
    if is_subclass(child, classes[i]) then return true end
  end
  return false
end
