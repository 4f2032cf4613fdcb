-- str.strip(characters)
function str_strip(text, characters)
  return str_rstrip(str_lstrip(text, characters), characters)
end
