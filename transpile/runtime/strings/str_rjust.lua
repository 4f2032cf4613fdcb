-- str.rjust(width, fill)
function str_rjust(text, width, fill)
  return fill_character(fill):rep(width - str_len(text)) .. text
end
