-- operator.floordiv(a, b)
function operator_floordiv(a, b)
  return binary("//", a, b)
end
