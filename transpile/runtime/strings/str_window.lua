-- The part of a text that a search covers, and the index at which it starts; nil if the bounds cross.
function str_window(text, start, stop)
  if not start and not stop then return text, 0 end
  local n = str_len(text)
  start, stop = start or 0, math.min(stop or n, n)
  if start < 0 then start = math.max(start + n, 0) end
  if stop < 0 then stop = math.max(stop + n, 0) end
  if start > stop then return nil end
  return str_slice(text, start, stop), start
end
