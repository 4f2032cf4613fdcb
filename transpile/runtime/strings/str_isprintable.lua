-- str.isprintable()
function str_isprintable(text)
  return text == "" or every_character(text, "[ -~]", UNICODE_PRINTABLE)
end
