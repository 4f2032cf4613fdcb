-- operator.mod(a, b)
function operator_mod(a, b)
  return binary("%", a, b)
end
