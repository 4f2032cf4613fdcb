-- bytes.decode(encoding, errors)
do
  local second_bytes =
    { [0xE0] = "[\160-\191]", [0xED] = "[\128-\159]", [0xF0] = "[\144-\191]", [0xF4] = "[\128-\143]" }

  -- Where the first bytes that cannot be decoded start and end, and why.
  local function next_fault(data, from, codec)
    if codec == "ascii" then
      local position = data:find("[\128-\255]", from)
      return position, position, "ordinal not in range(128)"
    end
    local _, first = utf8.len(data, from)
    if not first then return nil end
    local lead = data:byte(first)
    if lead < 0xC2 or lead > 0xF4 then return first, first, "invalid start byte" end
    local _, last = data:find("^." .. (second_bytes[lead] or "[\128-\191]") .. "[\128-\191]?", first)
    last = last or first
    return first, last, last == #data and "unexpected end of data" or "invalid continuation byte"
  end

  function bytes_decode(source, encoding, errors)
    local data, codec, text, from = raw_bytes(source), codec_name(encoding, errors), "", 1
    if codec == "latin-1" then return (data:gsub("[\128-\255]", function(byte) return utf8.char(byte:byte()) end)) end
    while true do
      local first, last, why = next_fault(data, from, codec)
      if not first then return text .. data:sub(from) end
      if errors ~= "ignore" and errors ~= "replace" then
        local what = last > first and ("bytes in position %d-%d"):format(first - 1, last - 1)
          or ("byte 0x%02x in position %d"):format(data:byte(first), first - 1)
        fail(UnicodeDecodeError, "'" .. codec .. "' codec can't decode " .. what .. ": " .. why)
      end
      text, from = text .. data:sub(from, first - 1) .. (errors == "replace" and "\u{FFFD}" or ""), last + 1
    end
  end
end
