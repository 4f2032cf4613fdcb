-- repr() of a str or bytes.
do
  local function unless_printable(character)
    return not unicode_has(UNICODE_PRINTABLE, character) and escaped(character)
  end

  function str_repr(text)
    local prefix = ""
    if text:byte() == 255 then
      prefix, text = "b", text:sub(2):gsub("[\0-\31\\\127-\255]", escaped)
    else
      text = text:gsub("[\0-\31\\\127]", escaped):gsub(WIDE_CHARACTER, unless_printable)
    end
    if text:find("'", 1, true) and not text:find('"', 1, true) then return prefix .. '"' .. text .. '"' end
    return prefix .. "'" .. text:gsub("'", "\\'") .. "'"
  end
end
