-- math.log(x, base)
function math_log(x, base)
  if x <= 0 then domain_error() end
  if base then return true_divide(math.log(x), math_log(base)) end
  return math.log(x)
end
