-- bytes.find(part, start, stop)
function bytes_find(data, part, start, stop)
  return through_text(str_find, data, "\xFF" .. raw_bytes(part), start, stop)
end
