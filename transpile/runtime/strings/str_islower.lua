-- str.islower()
function str_islower(text)
  if str_isascii(text) then return text == text:lower() and text ~= text:upper() end
  return only_case(text, UNICODE_LOWER, UNICODE_UPPER)
end
