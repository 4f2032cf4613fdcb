-- bytes.center(width, fill)
function bytes_center(data, width, fill)
  return through_text(str_center, data, width, fill)
end
