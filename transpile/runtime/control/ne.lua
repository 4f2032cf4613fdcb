-- `!=` in a program where some class defines __ne__, or a NamedTuple defines __eq__ alone.
function ne(a, b)
  for _ = 1, 2 do
    local meta = type(a) == "table" and getmetatable(a)
    if meta and meta.__ne__ then
      local result = meta.__ne__(a, b)
      if result ~= NotImplemented then return result end
    end
    a, b = b, a
  end
  if kind_of(a) == "tuple" and kind_of(b) == "tuple" then return not eq(tuple_from(a), tuple_from(b)) end
  return not eq(a, b)
end
