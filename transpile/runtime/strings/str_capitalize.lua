-- str.capitalize()
function str_capitalize(text)
  return (text:gsub("()(" .. CHARACTER .. ")", function(position, character)
    return position == 1 and title_of(character) or lower_at(text, position, character)
  end))
end
