-- str.rpartition(separator)
function str_rpartition(text, separator)
  local wanted = plain(separator)
  if wanted == "" then fail(ValueError, "empty separator") end
  local first = last_position(text, wanted)
  if not first then return tuple_of("", "", text) end
  return tuple_of(text:sub(1, first - 1), separator, text:sub(first + #wanted))
end
