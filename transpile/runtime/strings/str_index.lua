-- text[i]
function str_index(text, i)
  local character
  if i >= 0 then i = i + 1 end
  if #text < 64 and utf8.len(text) == #text or str_isascii(text) then
    character = text:sub(i, i)
  else
    local position = utf8.offset(text, i)
    character = position and text:match(CHARACTER, position) or ""
  end
  if character == "" then fail(IndexError, "string index out of range") end
  return character
end
