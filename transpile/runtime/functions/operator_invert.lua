-- operator.invert(a)
function operator_invert(a)
  return unary("~", a)
end
