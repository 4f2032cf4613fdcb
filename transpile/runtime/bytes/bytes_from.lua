-- bytes(), bytes(count), bytes(iterable) and bytes(text, encoding, errors)
function bytes_from(source, encoding, errors)
  if type(source) == "table" then
    local method = class_of(source).__bytes__
    if method then return method(source) end
  end
  if source == nil or type(source) == "number" then
    if source and source < 0 then fail(ValueError, "negative count") end
    return "\xFF" .. ("\0"):rep(source or 0)
  end
  if type(source) ~= "string" then return bytes_of(sequence_of(source)) end
  return source:byte() == 255 and source or str_encode(source, encoding, errors)
end
