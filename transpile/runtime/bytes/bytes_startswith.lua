-- bytes.startswith(prefix, start, stop)
function bytes_startswith(data, prefix, start, stop)
  if type(data) == "string" and type(prefix) == "string" and not (start or stop) then
    return data:sub(1, #prefix) == prefix
  end
  return through_text(str_startswith, data, prefix, start, stop)
end
