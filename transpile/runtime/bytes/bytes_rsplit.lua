-- bytes.rsplit(separator, limit)
function bytes_rsplit(data, separator, limit)
  return through_text(str_rsplit, data, separator, limit)
end
