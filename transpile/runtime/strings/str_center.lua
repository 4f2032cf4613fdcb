-- str.center(width, fill). An odd space goes to the left when the width is odd.
function str_center(text, width, fill)
  fill = fill_character(fill)
  local spare = math.max(width - str_len(text), 0)
  local left = spare // 2 + (spare & width & 1)
  return fill:rep(left) .. text .. fill:rep(spare - left)
end
