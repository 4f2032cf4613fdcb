-- str.title()
function str_title(text)
  local in_word = false
  return (text:gsub("()(" .. CHARACTER .. ")", function(position, character)
    local changed = in_word and lower_at(text, position, character) or title_of(character)
    in_word = is_cased(character)
    return changed
  end))
end
