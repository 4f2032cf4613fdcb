-- A method as a value. Each is made once, so that two of them compare equal as they do in Python.
do
  local made = setmetatable({}, { __mode = "k" })

  function bound_method(method, receiver)
    local methods = made[receiver]
    if not methods then
      methods = {}
      made[receiver] = methods
    end
    methods[method] = methods[method] or function(...) return method(receiver, ...) end
    return methods[method]
  end
end
