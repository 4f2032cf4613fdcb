-- str.rfind(part, start, stop)
function str_rfind(text, part, start, stop)
  local window, offset = str_window(text, start, stop)
  local position = window and last_position(window, part)
  return position and offset + utf8.len(window, 1, position - 1, true) or -1
end
