-- operator.truediv(a, b)
function operator_truediv(a, b)
  return binary("/", a, b)
end
