-- bytes.partition(separator)
function bytes_partition(data, separator)
  return through_text(str_partition, data, separator)
end
