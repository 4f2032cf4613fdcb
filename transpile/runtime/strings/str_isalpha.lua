-- str.isalpha()
function str_isalpha(text)
  return text:find("^[A-Za-z]+$") ~= nil or every_character(text, "[A-Za-z]", UNICODE_ALPHA)
end
