-- Writes out a last line that has no newline.
function print_flush()
  if pending_line.text ~= "" and not py2pdx_last_line then print_line("") end
end
