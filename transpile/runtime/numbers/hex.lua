-- hex(x)
function hex(x)
  return (x < 0 and "-0x" or "0x") .. int_digits(x, 16)
end
