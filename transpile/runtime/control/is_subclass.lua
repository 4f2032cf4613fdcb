-- issubclass() for one class.
function is_subclass(child, parent)
  while child and child ~= parent do child = child.__base end
  return child ~= nil
end
