-- str.removeprefix(prefix)
function str_removeprefix(text, prefix)
  return text:sub(1, #prefix) == prefix and text:sub(#prefix + 1) or text
end
