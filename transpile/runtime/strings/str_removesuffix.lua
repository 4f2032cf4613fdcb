-- str.removesuffix(suffix)
function str_removesuffix(text, suffix)
  return text:sub(-#suffix) == suffix and text:sub(1, #text - #suffix) or text
end
