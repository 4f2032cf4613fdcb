-- str.rpartition(separator)
function str_rpartition(text, separator)
  if separator == "" then fail(ValueError, "empty separator") end
  local first = last_position(text, separator)
  if not first then return tuple_of("", "", text) end
  return tuple_of(text:sub(1, first - 1), separator, text:sub(first + #separator))
end
