-- math.log2(x)
function math_log2(x)
  if x <= 0 then domain_error() end
  return math.log(x, 2)
end
