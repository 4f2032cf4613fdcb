-- Multiplies two numbers, and raises where ints would wrap.
function exact_multiply(a, b)
  local product = a * b
  if math.type(product) == "integer" and a ~= 0 and (product // a ~= b or a == -1 and b == math.mininteger) then
    too_large()
  end
  return product
end
