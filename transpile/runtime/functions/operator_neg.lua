-- operator.neg(a)
function operator_neg(a)
  return unary("-", a)
end
