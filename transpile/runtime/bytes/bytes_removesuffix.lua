-- bytes.removesuffix(suffix)
function bytes_removesuffix(data, suffix)
  return through_text(str_removesuffix, data, suffix)
end
