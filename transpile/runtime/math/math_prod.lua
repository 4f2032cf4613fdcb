-- math.prod(iterable, start=)
function math_prod(iterable, start)
  local product = start or 1
  for item in iter(iterable) do product = times(product, item) end
  return product
end
