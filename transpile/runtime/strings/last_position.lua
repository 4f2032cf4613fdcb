-- The byte position of the last occurrence of a part, or nil.
function last_position(text, part)
  local _, finish = text:reverse():find(part:reverse(), 1, true)
  return finish and #text - finish + 1
end
