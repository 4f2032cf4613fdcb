-- Whether a character is an upper, lower or title case letter.
function is_cased(character)
  if #character == 1 then return character:find("[A-Za-z]") ~= nil end
  return unicode_has(UNICODE_LOWER, character)
    or unicode_has(UNICODE_UPPER, character)
    or (unicode_has(UNICODE_TITLE, character))
end
