-- str.rsplit(separator, limit): a split of the reversed bytes, turned back.
function str_rsplit(text, separator, limit)
  local parts = separator and str_split(text:reverse(), separator:reverse(), limit) or split_words(text, limit, true)
  for i = 0, parts.n - 1 do parts[i] = parts[i]:reverse() end
  list_reverse(parts)
  return parts
end
