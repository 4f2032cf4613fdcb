-- str.rstrip(characters)
function str_rstrip(text, characters)
  local last = #text
  while last > 0 do
    local first = utf8.offset(text, 0, last)
    if not (characters or SPACES):find(text:sub(first, last), 1, true) then break end
    last = first - 1
  end
  return text:sub(1, last)
end
