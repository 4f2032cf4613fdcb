-- str.istitle()
function str_istitle(text)
  local in_word, found = false, false
  for character in text:gmatch(CHARACTER) do
    local cased = is_cased(character)
    if cased and unicode_has(UNICODE_LOWER, character) ~= in_word then return false end
    in_word, found = cased, found or cased
  end
  return found
end
