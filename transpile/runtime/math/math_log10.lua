-- math.log10(x)
function math_log10(x)
  if x <= 0 then domain_error() end
  return math.log(x, 10)
end
