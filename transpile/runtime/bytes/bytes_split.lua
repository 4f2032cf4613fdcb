-- bytes.split(separator, limit)
function bytes_split(data, separator, limit)
  return through_text(str_split, data, separator, limit)
end
