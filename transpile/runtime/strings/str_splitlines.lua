-- str.splitlines(keepends)
function str_splitlines(text, keepends)
  local lines, from = list_of(), 1
  for position, character in text:gmatch("()([\n-\r\28-\30\194\226][\128-\191]*)") do
    local is_break = #character == 1 or ("\u{85}\u{2028}\u{2029}"):find(character, 1, true)
    if is_break and position >= from then
      local following = position + (text:sub(position, position + 1) == "\r\n" and 2 or #character)
      list_append(lines, text:sub(from, (keepends and following or position) - 1))
      from = following
    end
  end
  if from <= #text then list_append(lines, text:sub(from)) end
  return lines
end
