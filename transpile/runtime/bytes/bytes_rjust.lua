-- bytes.rjust(width, fill)
function bytes_rjust(data, width, fill)
  return through_text(str_rjust, data, width, fill)
end
