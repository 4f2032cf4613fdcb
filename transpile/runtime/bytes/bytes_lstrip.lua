-- bytes.lstrip(values)
function bytes_lstrip(data, values)
  return through_text(str_lstrip, data, values)
end
