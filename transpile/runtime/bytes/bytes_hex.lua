-- bytes.hex(separator, bytes_per_sep)
do
  local function two_digits(byte)
    return ("%02x"):format(byte:byte())
  end

  function bytes_hex(data, separator, size)
    local text = raw_bytes(data):gsub(".", two_digits)
    size = size or 1
    if not separator then return text end
    if len(separator) ~= 1 then fail(ValueError, "sep must be length 1.") end
    if separator:byte(-1) > 127 then fail(ValueError, "sep must be ASCII.") end
    if size == 0 then return text end
    local width, groups = math.abs(size) * 2, {}
    local first = size > 0 and (#text - 1) % width + 1 - width or 0
    for from = first, #text - 1, width do groups[#groups + 1] = text:sub(math.max(from, 0) + 1, from + width) end
    return table.concat(groups, separator:sub(-1))
  end
end
