-- str.zfill(width)
function str_zfill(text, width)
  local sign, rest = text:match("^([+-]?)(.*)$")
  return sign .. ("0"):rep(width - str_len(text)) .. rest
end
