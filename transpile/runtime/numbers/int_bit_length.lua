-- int.bit_length()
function int_bit_length(x)
  x = plain(x)
  return x == 0 and 0 or #int_digits(x, 2)
end
