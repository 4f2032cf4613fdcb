-- part in text
function str_contains(text, part)
  return text:find(part, 1, true) ~= nil
end
