-- bytes.rstrip(values)
function bytes_rstrip(data, values)
  return through_text(str_rstrip, data, values)
end
