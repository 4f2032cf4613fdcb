-- bytes.lower()
function bytes_lower(data)
  return bytes_like(data, (raw_bytes(data):gsub("[A-Z]+", string.lower)))
end
