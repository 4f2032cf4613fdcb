-- A method as a value. Each is made once, so that two of them compare equal as they do in Python.
function bound_method(method, receiver)
  local methods = bound_methods[receiver]
  if not methods then
    methods = {}
    bound_methods[receiver] = methods
  end
  if not methods[method] then
    methods[method] = function(...) return method(receiver, ...) end
    if bound_methods.origins then bound_methods.origins[methods[method]] = { method, receiver } end
  end
  return methods[method]
end
