-- bytes.rindex(part, start, stop)
function bytes_rindex_of(data, part, start, stop)
  local index = bytes_rfind(data, part, start, stop)
  return index >= 0 and index or fail(ValueError, "subsection not found")
end
