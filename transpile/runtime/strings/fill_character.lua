-- Reads the fill argument of ljust, rjust and center.
function fill_character(fill)
  if fill and str_len(fill) ~= 1 then fail(TypeError, "The fill character must be exactly one character long") end
  return fill or " "
end
