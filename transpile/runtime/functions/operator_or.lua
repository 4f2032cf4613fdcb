-- operator.or_(a, b)
function operator_or(a, b)
  return binary("|", a, b)
end
