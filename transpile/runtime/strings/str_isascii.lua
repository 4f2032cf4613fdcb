-- str.isascii(). The last two answers of yes are kept, as loops index the same long texts again and again.
do
  local latest, earlier

  function str_isascii(text)
    if text == latest or text == earlier then return true end
    if utf8.len(text) ~= #text then return false end
    latest, earlier = text, latest
    return true
  end
end
