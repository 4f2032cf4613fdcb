-- operator.xor(a, b)
function operator_xor(a, b)
  return binary("^", a, b)
end
