-- len(text), in code points. Only a lone surrogate needs the second, lax count.
do
  local count = utf8.len

  function str_len(text)
    return count(text) or count(text, 1, -1, true)
  end
end
