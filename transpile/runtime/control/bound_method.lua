-- A method as a value.
function bound_method(method, receiver)
  return function(...) return method(receiver, ...) end
end
