-- The lower case of the character at a byte position of a text. A sigma that ends a word has its own.
do
  local function meets_letter(text, position, step)
    while true do
      position = utf8.offset(text, step, position)
      local character = position and text:match("^" .. CHARACTER, position)
      if not character then return false end
      if not unicode_has(UNICODE_CASE_IGNORABLE, character) then return is_cased(character) end
    end
  end

  function lower_at(text, position, character)
    if #character == 1 then return character:lower() end
    if character == "Σ" and meets_letter(text, position, -1) and not meets_letter(text, position, 2) then return "ς" end
    return unicode_map(UNICODE_TO_LOWER, character) or character
  end
end
