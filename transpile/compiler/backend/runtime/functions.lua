-- Functions and methods as values.

-- A starred argument, checked against the number of parameters that it has to fill.
function as_arguments(iterable, least, most)
  local items = list_from(iterable)
  if items.n < least or items.n > most then fail(TypeError, "wrong number of arguments") end
  return items
end

-- For each object, the functions that stand for its methods. deepcopy adds `origins`, which leads back.
bound_methods = setmetatable({}, { __mode = "k" })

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

-- The first function that was made for a builtin, or for a method of one container.
do
  local made = setmetatable({}, { __mode = "k" })

  function interned(owner, name, fresh)
    local known = made[owner] or {}
    made[owner], known[name] = known, known[name] or fresh
    return known[name]
  end
end

-- callable(x). An iterator may be a Lua function too: a program that could confuse them names its iterators.
function callable(x)
  if type(x) == "function" then return not (function_names[x] and function_names[x].copy) end
  return type(x) == "table" and (rawget(x, "__class") == x or class_of(x).__call__ ~= nil)
end

-- What CPython would say of each function, in a program that may ask: its `name`, and the `kind` of its type.
function_names = setmetatable({}, { __mode = "k" })

-- Records a function's name, or that of another function. A class has its module too.
function named(f, name, kind, module)
  if type(name) ~= "string" then name = (function_names[name] or function_names[f] or { name = "?" }).name end
  function_names[f] = { name = name, kind = kind or "function", module = module }
  return f
end

-- function.__name__
function function_name(f)
  if type(f) == "table" then return rawget(f, "__name") or no_attribute(f, "__name__") end
  return function_names[f] and function_names[f].name or fail(AttributeError, "this object has no attribute '__name__'")
end

-- repr() of a function, or nil if the program keeps no name for it.
function function_text(f)
  local known = function_names[f]
  if not known or known.copy then return nil end
  if known.kind == "type" then return "<class '" .. known.module .. known.name .. "'>" end
  if known.kind == "builtin_function_or_method" then return "<built-in function " .. known.name .. ">" end
  return ("<%s %s at %p>"):format(known.kind, known.name, f)
end

-- A built-in iterator that is a Lua function, in a program that may ask for its type or copy it.
-- Copies share their source, so only the first of them to move on can be right.
do
  local function reader(source, kind, shared, steps, convert)
    local function step()
      if steps ~= shared.steps then
        not_implemented("an iterator and its copy cannot both be used: use itertools.tee")
      end
      steps = steps + 1
      shared.steps = steps
      if convert then return (convert(source())) end
      return (source())
    end
    local function copy(copied) return reader(source, kind, shared, steps, copied or convert) end
    function_names[step] = { kind = kind, copy = copy }
    return step
  end

  function named_iterator(source, kind)
    if type(source) ~= "function" or function_names[source] then return source end
    return reader(source, kind, { steps = 0 }, 0)
  end
end
