-- str.rindex(part, start, stop)
function str_rindex_of(text, part, start, stop)
  local index = str_rfind(text, part, start, stop)
  return index >= 0 and index or fail(ValueError, "substring not found")
end
