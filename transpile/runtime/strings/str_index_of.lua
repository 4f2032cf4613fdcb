-- str.index(part, start, stop)
function str_index_of(text, part, start, stop)
  local index = str_find(text, part, start, stop)
  return index >= 0 and index or fail(ValueError, "substring not found")
end
