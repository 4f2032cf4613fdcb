-- Tries a's method for an operator, then b's reflected one. Gives NotImplemented if neither answers.
function overloaded(stem, a, b)
  if type(a) == "userdata" or type(b) == "userdata" then
    if stem == "add" then return a + b elseif stem == "sub" then return a - b end
    if stem == "mul" then return a * b elseif stem == "truediv" then return a / b end
  end
  local left, right = class_of(a), class_of(b)
  local mirror = "__r" .. stem .. "__"
  local first, second = left["__" .. stem .. "__"], left ~= right and right[mirror]
  if second and second ~= left[mirror] and isinstance(b, left) then first, second, a, b = second, first, b, a end
  local answer = NotImplemented
  if first then answer = first(a, b) end
  if second and answer == NotImplemented then answer = second(b, a) end
  return answer
end
