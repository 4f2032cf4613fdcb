-- str.lstrip(characters)
function str_lstrip(text, characters)
  for position, character in text:gmatch("()(" .. CHARACTER .. ")") do
    if not (characters or SPACES):find(character, 1, true) then return text:sub(position) end
  end
  return ""
end
