-- Writes out a last line that has no newline.
function print_flush()
  if pending_line.text ~= "" then print_line("") end
end
