-- float.as_integer_ratio(), and the same of an int.
function float_as_integer_ratio(x)
  if x ~= x then fail(ValueError, "cannot convert NaN to integer ratio") end
  if x - x ~= 0 then fail(OverflowError, "cannot convert Infinity to integer ratio") end
  local denominator = 1
  while x ~= x // 1 do
    x, denominator = x * 2, exact_multiply(denominator, 2)
  end
  return tuple_of(whole(x), denominator)
end
