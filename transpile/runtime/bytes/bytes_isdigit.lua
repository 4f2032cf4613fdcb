-- bytes.isdigit()
function bytes_isdigit(data)
  return raw_bytes(data):find("^[0-9]+$") ~= nil
end
