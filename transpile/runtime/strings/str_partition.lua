-- str.partition(separator)
function str_partition(text, separator)
  local wanted = plain(separator)
  if wanted == "" then fail(ValueError, "empty separator") end
  local first, last = text:find(wanted, 1, true)
  if not first then return tuple_of(text, "", "") end
  return tuple_of(text:sub(1, first - 1), separator, text:sub(last + 1))
end
