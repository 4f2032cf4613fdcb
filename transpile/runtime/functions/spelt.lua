-- The last argument of such a call.
function spelt(value, keywords)
  cache_spelling.keywords = keywords
  return value
end
