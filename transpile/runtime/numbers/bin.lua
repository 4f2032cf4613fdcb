-- bin(x)
function bin(x)
  return (x < 0 and "-0b" or "0b") .. int_digits(x, 2)
end
