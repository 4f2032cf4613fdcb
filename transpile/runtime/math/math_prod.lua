-- math.prod(iterable, start=)
function math_prod(iterable, start)
  local product = start == nil and 1 or start
  for item in iter(iterable) do product = times(product, item) end
  return product
end
