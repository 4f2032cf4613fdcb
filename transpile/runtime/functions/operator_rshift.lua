-- operator.rshift(a, b)
function operator_rshift(a, b)
  return binary(">>", a, b)
end
