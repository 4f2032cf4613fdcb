-- Whether a text is not empty and each character is in an ASCII class or has one of two properties.
function every_character(text, ascii_class, property, alternative)
  for character in text:gsub(ascii_class, ""):gmatch(CHARACTER) do
    if #character == 1 then return false end
    if not (unicode_has(property, character) or alternative and unicode_has(alternative, character)) then
      return false
    end
  end
  return text ~= ""
end
