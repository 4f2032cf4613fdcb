-- bytes.endswith(suffix, start, stop)
function bytes_endswith(data, suffix, start, stop)
  return through_text(str_endswith, data, suffix, start, stop)
end
