-- print(*values, sep=, end=)
do
  local function write(text)
    local lines, rest = text:match("^(.*)\n(.*)$")
    if lines then print(pending_line.text .. lines) end
    pending_line.text = rest or pending_line.text .. text
  end

  function print_values(separator, ending, ...)
    local values, parts = { ... }, {}
    for i = 1, select("#", ...) do
      if i > 1 then parts[#parts + 1] = separator or " " end
      if type(values[i]) == "table" and #parts > 0 then -- its own method may print, or raise
        write(table.concat(parts))
        parts = {}
      end
      parts[#parts + 1] = str(values[i])
    end
    write(table.concat(parts) .. (ending or "\n"))
  end
end
