-- bytes.replace(old, new, count)
function bytes_replace(data, old, new, count)
  return through_text(str_replace, data, old, new, count)
end
