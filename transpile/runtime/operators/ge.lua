-- a >= b
function ge(a, b)
  return compare(">=", a, b)
end
