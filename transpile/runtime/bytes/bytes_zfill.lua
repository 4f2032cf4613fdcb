-- bytes.zfill(width)
function bytes_zfill(data, width)
  return through_text(str_zfill, data, width)
end
