-- operator.lshift(a, b)
function operator_lshift(a, b)
  return binary("<<", a, b)
end
