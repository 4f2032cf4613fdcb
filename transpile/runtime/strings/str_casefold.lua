-- str.casefold()
function str_casefold(text)
  return (text:gsub("[A-Z]+", string.lower):gsub(WIDE_CHARACTER, function(character)
    return unicode_map(UNICODE_TO_FOLDED, character) or unicode_map(UNICODE_TO_LOWER, character)
  end))
end
