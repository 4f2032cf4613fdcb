-- Tries a's comparison method and b's mirror of it; a subclass on the right goes first.
function ask_both(a, b, name, mirror)
  local left, right = class_of(a), class_of(b)
  local first, second = left[name], right[mirror]
  if second and left ~= right and isinstance(b, left) then first, second, a, b = second, first, b, a end
  local answer = NotImplemented
  if first then answer = first(a, b) end
  if second and answer == NotImplemented then answer = second(b, a) end
  return answer
end
