-- str.expandtabs(size)
function str_expandtabs(text, size)
  size = size or 8
  return (text:gsub("([^\t\n\r]*)(\t?)", function(cell, tab)
    return tab ~= "" and cell .. (" "):rep(size > 0 and size - str_len(cell) % size or 0)
  end))
end
