-- oct(x)
function oct(x)
  return (x < 0 and "-0o" or "0o") .. int_digits(x, 8)
end
