-- A result of arithmetic. Containers find a NaN by its identity, so each new one gets a number in its spare bits.
do
  local count = 0

  function own_nan(x)
    if x == x then return x end
    count = count % 0x3FFFFF + 1
    return (string.unpack("<n", string.pack("<I3", count | 0xC00000) .. string.pack("<n", x):sub(4)))
  end
end
