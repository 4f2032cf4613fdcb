-- operator.ne(a, b)
function operator_ne(a, b)
  local answer = ask_both(a, b, "__ne__", "__ne__")
  if answer ~= NotImplemented then return answer end
  return not eq(a, b)
end
