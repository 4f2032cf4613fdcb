-- A logical right shift of 32 bits.
function int32_shift(x, count)
  count = count & 31
  if count == 0 then return int32(x) end
  return (x >> count) & (0x7FFFFFFF >> (count - 1))
end
