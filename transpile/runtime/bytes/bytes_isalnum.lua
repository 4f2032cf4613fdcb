-- bytes.isalnum()
function bytes_isalnum(data)
  return raw_bytes(data):find("^[0-9A-Za-z]+$") ~= nil
end
