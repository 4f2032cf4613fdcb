-- math.factorial(n)
function math_factorial(n)
  if n < 0 then fail(ValueError, "factorial() not defined for negative values") end
  local product = 1
  for factor = 2, n do product = exact_multiply(product, factor) end
  return product
end
