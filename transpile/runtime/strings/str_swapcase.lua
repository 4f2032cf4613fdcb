-- str.swapcase()
function str_swapcase(text)
  return (text:gsub("()(" .. CHARACTER .. ")", function(position, character)
    if unicode_has(UNICODE_UPPER, character) then return lower_at(text, position, character) end
    return unicode_has(UNICODE_LOWER, character) and str_upper(character)
  end))
end
