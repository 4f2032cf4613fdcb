-- str.isdecimal()
function str_isdecimal(text)
  return every_character(text, "[0-9]", UNICODE_DECIMAL)
end
