-- -a, +a and ~a on any operand.
function unary(op, a)
  local method = class_of(a)[op == "-" and "__neg__" or op == "+" and "__pos__" or "__invert__"]
  if method then return method(a) end
  if type(a) == "userdata" and op == "-" then return -a end
  local x = plain(a)
  if type(x) ~= "number" then fail(TypeError, "bad operand type for unary " .. op .. ": '" .. type_name(a) .. "'") end
  if op == "-" then return -x end
  return op == "~" and ~x or x
end
