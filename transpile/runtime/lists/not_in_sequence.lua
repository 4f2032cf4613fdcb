-- Raises the ValueError of a search that found nothing.
function not_in_sequence(items, value)
  local kind = getmetatable(items).__kind
  fail(ValueError, kind == "tuple" and "tuple.index(x): x not in tuple" or repr(value) .. " is not in " .. kind)
end
