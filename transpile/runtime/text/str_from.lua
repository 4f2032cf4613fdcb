-- str(), str(x) and str(data, encoding, errors)
function str_from(x, encoding, errors)
  if x == ABSENT then return "" end
  if encoding or errors then return bytes_decode(x, encoding, errors) end
  return str(x)
end
