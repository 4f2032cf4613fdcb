-- str.endswith(suffix, start, stop); the suffix may be a tuple of them.
function str_endswith(text, suffix, start, stop)
  if start or stop then text = str_window(text, start, stop) end
  if not text then return false end
  if type(suffix) == "string" then return suffix == "" or text:sub(-#suffix) == suffix end
  for i = 0, suffix.n - 1 do
    if str_endswith(text, suffix[i]) then return true end
  end
  return false
end
