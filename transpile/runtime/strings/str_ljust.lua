-- str.ljust(width, fill)
function str_ljust(text, width, fill)
  return text .. fill_character(fill):rep(width - str_len(text))
end
