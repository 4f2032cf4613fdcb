-- math.lcm(*integers)
function math_lcm(...)
  local multiple = 1
  for _, x in ipairs({ ... }) do
    if x == 0 then return 0 end
    multiple = exact_multiply(multiple // math_gcd(multiple, x), math.abs(x))
  end
  return multiple
end
