-- item in container, for an item that may be a NaN.
function is_in(item, container)
  return (contains(container, item))
end
