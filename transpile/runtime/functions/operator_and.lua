-- operator.and_(a, b)
function operator_and(a, b)
  return binary("&", a, b)
end
