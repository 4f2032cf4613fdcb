-- print(*values, sep=, end=)
function print_values(separator, ending, ...)
  local parts = { ... }
  for i = 1, select("#", ...) do parts[i] = str(parts[i]) end
  local text = pending_line.text .. table.concat(parts, separator or " ") .. (ending or "\n")
  local lines, rest = text:match("^(.*)\n(.*)$")
  if lines then print(lines) end
  pending_line.text = rest or text
end
