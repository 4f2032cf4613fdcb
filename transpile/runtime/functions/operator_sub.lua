-- operator.sub(a, b)
function operator_sub(a, b)
  return binary("-", a, b)
end
