-- math.perm(n, k)
function math_perm(n, k)
  if not k then return math_factorial(n) end
  if n < 0 or k < 0 then fail(ValueError, (n < 0 and "n" or "k") .. " must be a non-negative integer") end
  if k > n then return 0 end
  local product = 1
  for factor = n - k + 1, n do product = exact_multiply(product, factor) end
  return product
end
