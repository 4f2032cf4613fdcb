-- str.translate(mapping)
function str_translate(text, mapping)
  local parts = {}
  for character in str_iter(text) do
    local found, new = attempt(getitem, mapping, ord(character))
    if not found and not isinstance(new, LookupError) then raise(new, true) end
    new = found and plain(new)
    parts[#parts + 1] = not found and character or type(new) == "number" and chr(new) or new or ""
  end
  return table.concat(parts)
end
