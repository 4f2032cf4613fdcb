-- print(text)
function print_line(text)
  print(pending_line.text .. text)
  pending_line.text = ""
end
