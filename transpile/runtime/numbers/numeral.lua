-- The ASCII form of a number's text, in lower case, with no space around it.
function numeral(text)
  if text:byte() == 255 then return (text:sub(2):lower():match("^[\t-\r ]*(.-)[\t-\r ]*$")) end
  text = text:gsub(WIDE_CHARACTER, function(character)
    if str_strip(character) == "" then return " " end
    local is_digit, place = unicode_has(UNICODE_DECIMAL, character)
    return is_digit and place % 10
  end)
  return (text:lower():match("^[\t-\r ]*(.-)[\t-\r ]*$"))
end
