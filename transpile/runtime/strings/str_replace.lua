-- str.replace(old, new, count)
function str_replace(text, old, new, count)
  if not count or count < 0 then count = #text + 1 end
  -- An empty `old` matches before each character, and at the end.
  local pattern = old == "" and CHARACTER or literal_pattern(old)
  local replaced, made = text:gsub(pattern, new:gsub("%%", "%%%%") .. (old == "" and "%0" or ""), count)
  return old == "" and made < count and replaced .. new or replaced
end
