-- Splits at runs of white space, at most `limit` times, from the front or the back.
do
  local function blanked(character)
    return SPACES:find(character, 1, true) and (" "):rep(#character)
  end

  function split_words(text, limit, backwards)
    local words, n = {}, 0
    local spaced = text:gsub(WIDE_CHARACTER, blanked) -- the same length, so positions hold
    if backwards then spaced = spaced:reverse() end
    for position, word in spaced:gmatch("()([^ \t-\r\28-\31]+)") do
      if n == limit then
        words[n], n = (backwards and text:reverse() or text):sub(position), n + 1
        break
      end
      words[n], n = word, n + 1
    end
    words.n = n
    return setmetatable(words, List)
  end
end
