-- The Lua key in one dict for an entry of another. It keeps the hash that it was stored with.
function key_in(dict, source, key)
  local hashed = source[ORDER].chains and type(key) == "string" and key:match("^\xF9(.*)#")
  return hashed and probe(dict, source[ORDER].originals[key], hashed) or key
end
