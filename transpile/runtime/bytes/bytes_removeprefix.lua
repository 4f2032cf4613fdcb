-- bytes.removeprefix(prefix)
function bytes_removeprefix(data, prefix)
  return through_text(str_removeprefix, data, prefix)
end
