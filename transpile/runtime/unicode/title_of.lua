-- The title case of a character.
function title_of(character)
  return #character > 1 and unicode_map(UNICODE_TO_TITLE, character) or str_upper(character)
end
