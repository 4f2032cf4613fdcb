-- bytes.splitlines(keepends), which breaks only at \n, \r and \r\n.
function bytes_splitlines(data, keepends)
  local lines = list_of()
  for line, ending in raw_bytes(data):gmatch("([^\r\n]*)(\r?\n?)") do
    if line ~= "" or ending ~= "" then list_append(lines, bytes_like(data, keepends and line .. ending or line)) end
  end
  return lines
end
