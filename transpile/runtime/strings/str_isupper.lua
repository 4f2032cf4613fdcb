-- str.isupper()
function str_isupper(text)
  if str_isascii(text) then return text == text:upper() and text ~= text:lower() end
  return only_case(text, UNICODE_UPPER, UNICODE_LOWER)
end
