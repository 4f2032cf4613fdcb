-- str.isnumeric()
function str_isnumeric(text)
  return every_character(text, "[0-9]", UNICODE_NUMERIC)
end
