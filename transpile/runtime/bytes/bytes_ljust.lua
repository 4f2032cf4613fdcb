-- bytes.ljust(width, fill)
function bytes_ljust(data, width, fill)
  return through_text(str_ljust, data, width, fill)
end
