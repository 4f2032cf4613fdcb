-- str.isidentifier()
function str_isidentifier(text)
  return every_character(text, "[0-9A-Za-z_]", UNICODE_NAME_REST)
    and (unicode_has(UNICODE_NAME_START, text:match(CHARACTER)))
end
