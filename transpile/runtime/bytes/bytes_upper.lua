-- bytes.upper()
function bytes_upper(data)
  return bytes_like(data, (raw_bytes(data):gsub("[a-z]+", string.upper)))
end
