-- ascii(x)
function ascii(x)
  return (repr(x):gsub(WIDE_CHARACTER, escaped))
end
