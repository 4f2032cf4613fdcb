-- str.encode(encoding, errors)
function str_encode(text, encoding, errors)
  local codec = codec_name(encoding, errors)
  if codec == "utf-8" and utf8.len(text) then return "\xFF" .. text end
  local limit = codec == "ascii" and 128 or 256
  local function encoded(character)
    if codec == "utf-8" then return utf8.len(character) and character end
    return ord(character) < limit and string.char(ord(character))
  end
  return "\xFF" .. text:gsub("()(" .. WIDE_CHARACTER .. ")", function(position, character)
    local result = encoded(character) or errors == "ignore" and "" or errors == "replace" and "?"
    if result then return result end
    local first = str_len(text:sub(1, position - 1))
    local last = first - 1
    for following in text:gmatch(CHARACTER, position) do
      if encoded(following) then break end
      last = last + 1
    end
    local what = last > first and "characters in position " .. first .. "-" .. last
      or "character '" .. escaped(character) .. "' in position " .. first
    local why = codec == "utf-8" and "surrogates not allowed" or "ordinal not in range(" .. limit .. ")"
    fail(UnicodeEncodeError, "'" .. codec .. "' codec can't encode " .. what .. ": " .. why)
  end)
end
