-- str.startswith(prefix, start, stop); the prefix may be a tuple of them.
function str_startswith(text, prefix, start, stop)
  if start or stop then text = str_window(text, start, stop) end
  if not text then return false end
  if type(prefix) == "string" then return text:sub(1, #prefix) == prefix end
  for i = 0, prefix.n - 1 do
    if text:sub(1, #prefix[i]) == prefix[i] then return true end
  end
  return false
end
