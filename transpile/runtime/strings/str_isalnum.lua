-- str.isalnum()
function str_isalnum(text)
  return text:find("^[0-9A-Za-z]+$") ~= nil or every_character(text, "[0-9A-Za-z]", UNICODE_ALPHA, UNICODE_NUMERIC)
end
