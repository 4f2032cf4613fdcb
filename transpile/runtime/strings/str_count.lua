-- str.count(part, start, stop)
function str_count(text, part, start, stop)
  local window = str_window(text, start, stop)
  if not window then return 0 end
  if part == "" then return str_len(window) + 1 end
  return (select(2, window:gsub(literal_pattern(part), "")))
end
