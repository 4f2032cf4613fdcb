-- bytes.isalpha()
function bytes_isalpha(data)
  return raw_bytes(data):find("^[A-Za-z]+$") ~= nil
end
