-- bytes.rfind(part, start, stop)
function bytes_rfind(data, part, start, stop)
  return through_text(str_rfind, data, "\xFF" .. raw_bytes(part), start, stop)
end
