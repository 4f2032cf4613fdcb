-- The Python key, boxed, that a Lua key of a dict stands for.
function dict_original(dict, key)
  local originals = dict[ORDER].originals
  local original = originals and originals[key]
  if original == nil then return key end
  return original
end
