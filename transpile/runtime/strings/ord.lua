-- ord(character)
function ord(character)
  local is_bytes = character:byte() == 255
  local length = is_bytes and #character - 1 or str_len(character)
  if length ~= 1 then fail(TypeError, "ord() expected a character, but string of length " .. length .. " found") end
  return is_bytes and character:byte(2) or utf8.codepoint(character, 1, 1, true)
end
