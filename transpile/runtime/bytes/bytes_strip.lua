-- bytes.strip(values)
function bytes_strip(data, values)
  return through_text(str_strip, data, values)
end
