-- operator.not_(a)
function operator_not(a)
  return not truthy(a)
end
