-- A method as a value. Each is made once, so that two of them compare equal as they do in Python.
function bound_method(method, receiver)
  local methods = bound_methods[receiver]
  if not methods then
    methods = {}
    bound_methods[receiver] = methods
  end
  methods[method] = methods[method] or function(...) return method(receiver, ...) end
  return methods[method]
end
