-- bytes.isspace()
function bytes_isspace(data)
  return raw_bytes(data):find("^[ \t-\r]+$") ~= nil
end
