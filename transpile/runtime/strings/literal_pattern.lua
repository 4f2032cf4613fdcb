-- The Lua pattern that matches just this text.
function literal_pattern(text)
  return (text:gsub("[$%%()*+%-.?[%]^]", "%%%0"))
end
