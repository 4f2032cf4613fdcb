-- bytes.count(part, start, stop)
function bytes_count(data, part, start, stop)
  return through_text(str_count, data, "\xFF" .. raw_bytes(part), start, stop)
end
