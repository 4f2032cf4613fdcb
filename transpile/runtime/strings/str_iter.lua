-- An iterator over a text's characters.
function str_iter(text)
  return text:gmatch(CHARACTER)
end
