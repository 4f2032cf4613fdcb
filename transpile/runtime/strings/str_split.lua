-- str.split(separator, limit)
function str_split(text, separator, limit)
  if not separator then return split_words(text, limit) end
  if separator == "" then fail(ValueError, "empty separator") end
  local parts, n, from = {}, 0, 1
  while n ~= limit do
    local first, last = text:find(separator, from, true)
    if not first then break end
    parts[n], n, from = text:sub(from, first - 1), n + 1, last + 1
  end
  parts[n], parts.n = text:sub(from), n + 1
  return setmetatable(parts, List)
end
