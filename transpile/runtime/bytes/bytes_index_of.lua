-- bytes.index(part, start, stop)
function bytes_index_of(data, part, start, stop)
  local index = bytes_find(data, part, start, stop)
  return index >= 0 and index or fail(ValueError, "subsection not found")
end
