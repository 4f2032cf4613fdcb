-- math.isqrt(n). The float root is only a first guess, as it may be rounded.
function math_isqrt(n)
  if n < 0 then fail(ValueError, "isqrt() argument must be nonnegative") end
  local root = math.floor(math.sqrt(n)) + 1
  while root > 0 and root > n // root do root = root - 1 end
  return root
end
