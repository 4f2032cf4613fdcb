-- math.cbrt(x). A step of Newton's method makes whole cubes come out whole.
function math_cbrt(x)
  if x == 0 or x - x ~= 0 then return x * 1.0 end
  local root = math_copysign(math.exp(math.log(math.abs(x * 1.0)) / 3), x)
  return root - (root - x / root / root) / 3
end
