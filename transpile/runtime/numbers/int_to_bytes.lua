-- int.to_bytes(length, byteorder, signed=)
function int_to_bytes(x, length, byteorder, signed)
  local is_big = is_big_endian(byteorder)
  x, length = plain(x), length or 1
  if length < 0 then fail(ValueError, "length argument must be non-negative") end
  if x < 0 and not signed then fail(OverflowError, "can't convert negative int to unsigned") end
  local bits = length * 8 - (signed and length > 0 and 1 or 0)
  if (x < 0 and ~x or x) >> bits ~= 0 then fail(OverflowError, "int too big to convert") end
  local data = (string.pack("<j", x) .. (x < 0 and "\xFF" or "\0"):rep(length)):sub(1, length)
  return "\xFF" .. (is_big and data:reverse() or data)
end
