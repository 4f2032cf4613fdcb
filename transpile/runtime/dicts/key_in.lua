-- The Lua key in one dict for an entry of another, where either has probed keys. It keeps its stored hash.
function key_in(dict, source, key)
  if not (dict[ORDER].chains or source[ORDER].chains) then return key end
  local original, hashed = unboxed(dict_original(source, key)), type(key) == "string" and key:match("^\xF9(.*)#")
  return hashed and probe(dict, original, hashed) or key_of(original, dict)
end
