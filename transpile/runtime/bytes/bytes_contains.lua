-- part in data
function bytes_contains(data, part)
  return raw_bytes(data):find(raw_bytes(plain(part)), 1, true) ~= nil
end
