-- a <= b
function le(a, b)
  return compare("<=", a, b)
end
