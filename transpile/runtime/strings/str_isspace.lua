-- str.isspace()
function str_isspace(text)
  return text ~= "" and str_lstrip(text) == ""
end
