-- data[start:stop:step]
function bytes_slice(data, start, stop, step)
  return "\xFF" .. slice_by_bytes(data, 1, start, stop, step)
end
