-- Whether a text has a letter of one case, and none of the other or of title case.
function only_case(text, wanted, unwanted)
  local found = false
  for character in text:gmatch(CHARACTER) do
    if unicode_has(unwanted, character) or unicode_has(UNICODE_TITLE, character) then return false end
    found = found or unicode_has(wanted, character)
  end
  return found
end
