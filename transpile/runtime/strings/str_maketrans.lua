-- str.maketrans(mapping) and str.maketrans(old, new, deleted)
function str_maketrans(old, new, deleted)
  local made = dict_new()
  if not new then
    for key, value in dict_walk(old) do
      if type(key) == "string" and str_len(key) ~= 1 then
        fail(ValueError, "string keys in translate table must be of length 1")
      end
      made[type(key) == "string" and ord(key) or key] = value
    end
    return made
  end
  if str_len(old) ~= str_len(new) then fail(ValueError, "the first two maketrans arguments must have equal length") end
  local replacements = str_iter(new)
  for character in str_iter(old) do made[ord(character)] = ord(replacements()) end
  for character in str_iter(deleted or "") do made[ord(character)] = NONE end
  return made
end
