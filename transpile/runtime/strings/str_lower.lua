-- str.lower()
function str_lower(text)
  if str_isascii(text) then return text:lower() end
  return (text:gsub("()(" .. CHARACTER .. ")", function(position, character)
    return lower_at(text, position, character)
  end))
end
