-- int.from_bytes(bytes, byteorder, signed=)
function int_from_bytes(source, byteorder, signed)
  local data = (type(source) == "string" and source or bytes_from(source)):sub(2)
  if not is_big_endian(byteorder) then data = data:reverse() end
  local value = signed and data >= "\x80" and -1 or 0
  for i = 1, #data do
    local shifted = value << 8
    if shifted // 256 ~= value then too_large() end
    value = shifted | data:byte(i)
  end
  return value
end
