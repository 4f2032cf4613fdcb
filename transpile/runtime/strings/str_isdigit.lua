-- str.isdigit()
function str_isdigit(text)
  return text:find("^[0-9]+$") ~= nil or every_character(text, "[0-9]", UNICODE_DIGIT)
end
