-- float.is_integer()
function float_is_integer(x)
  return x - x // 1 == 0
end
