-- math.comb(n, k). It divides before it multiplies, so only a result that is too large overflows.
function math_comb(n, k)
  if n < 0 or k < 0 then fail(ValueError, (n < 0 and "n" or "k") .. " must be a non-negative integer") end
  if k > n then return 0 end
  local ways = 1
  for i = 1, math.min(k, n - k) do
    local shared = math_gcd(ways, i)
    ways = exact_multiply(ways // shared, (n - i + 1) // (i // shared))
  end
  return ways
end
