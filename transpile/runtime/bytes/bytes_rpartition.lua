-- bytes.rpartition(separator)
function bytes_rpartition(data, separator)
  return through_text(str_rpartition, data, separator)
end
