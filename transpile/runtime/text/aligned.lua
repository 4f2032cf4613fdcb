-- Pads a text to a width. With "=" the padding goes between a number's sign and its digits.
function aligned(sign, text, width, align, fill)
  local spare = width - #sign - str_len(text)
  if spare <= 0 then return sign .. text end
  if align == ">" then return fill:rep(spare) .. sign .. text end
  if align == "=" then return sign .. fill:rep(spare) .. text end
  if align == "<" then return sign .. text .. fill:rep(spare) end
  return fill:rep(spare // 2) .. sign .. text .. fill:rep(spare - spare // 2)
end
