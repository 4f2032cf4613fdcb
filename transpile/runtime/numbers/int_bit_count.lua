-- int.bit_count()
function int_bit_count(x)
  return (select(2, int_digits(plain(x), 2):gsub("1", "")))
end
