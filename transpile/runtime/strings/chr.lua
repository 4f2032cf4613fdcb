-- chr(code)
function chr(code)
  if code < 0 or code > 0x10FFFF then fail(ValueError, "chr() arg not in range(0x110000)") end
  return utf8.char(code)
end
