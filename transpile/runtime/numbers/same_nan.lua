-- Whether two values are one and the same NaN.
function same_nan(a, b)
  return a ~= a and b ~= b and string.pack("n", a) == string.pack("n", b)
end
