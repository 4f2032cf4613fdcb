-- str.find(part, start, stop)
function str_find(text, part, start, stop)
  local window, offset = str_window(text, start, stop)
  local position = window and window:find(part, 1, true)
  return position and offset + utf8.len(window, 1, position - 1, true) or -1
end
