-- str.upper()
do
  local function wide(character)
    return unicode_map(UNICODE_TO_UPPER, character)
  end

  function str_upper(text)
    if str_isascii(text) then return text:upper() end
    return (text:gsub("[a-z]+", string.upper):gsub(WIDE_CHARACTER, wide))
  end
end
