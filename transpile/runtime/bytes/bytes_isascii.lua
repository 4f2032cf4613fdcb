-- bytes.isascii()
function bytes_isascii(data)
  return raw_bytes(data):find("^[\0-\127]*$") ~= nil
end
