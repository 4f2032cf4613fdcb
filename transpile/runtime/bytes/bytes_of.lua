-- The bytes with the values of a list of ints. They go to string.char in batches, which also checks them.
function bytes_of(values)
  local data, last = "\xFF", values.n - 1
  for first = 0, last, 1024 do
    local stop = math.min(first + 1023, last)
    local all_fit, part = pcall(string.char, table.unpack(values, first, stop))
    if not all_fit then
      part = ""
      for i = first, stop do
        local value = plain(values[i])
        if value < 0 or value > 255 then fail(ValueError, "bytes must be in range(0, 256)") end
        part = part .. string.char(value)
      end
    end
    data = data .. part
  end
  return data
end
