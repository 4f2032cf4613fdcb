-- Classes, and the questions that a program asks about them.

-- A class is the metatable of its instances, and inherits through a metatable of its own.
function class(name, base)
  local made = { __name = name, __base = base }
  made.__index, made.__class = made, made
  if base then
    made.__call = base.__call -- Lua does not look metamethods up through __index
    setmetatable(made, { __index = base })
  end
  return made
end

-- What stands as the base of a class that has several. It asks each of these ancestors in turn, and keeps the
-- methods that it finds. `changing` lists the attributes that may be None or another function later.
function lineage(changing, ...)
  local order, marks, chain = { ... }, {}, nil
  for _, key in ipairs(changing) do marks[key] = "else " .. key end
  for i = #order, 1, -1 do -- isinstance follows `__base`, and each link of this chain equals one ancestor
    chain = setmetatable({ __base = chain }, { __eq = function(_, other) return rawequal(other, order[i]) end })
  end
  local function find(kept, key)
    local mark = marks[key]
    for i = 1, #order do
      local value = rawget(order[i], key)
      if not mark and type(value) == "function" then kept[key] = value end
      if value ~= nil or mark and rawget(order[i], mark) == NONE then return value end
    end
  end
  return setmetatable({ __base = chain }, { __index = find })
end

-- object(): a value that is equal only to itself.
do
  local Object = class("object")

  function object()
    return setmetatable({}, Object)
  end
end

-- Calls a class that is only known at run time. A built-in exception has no constructor of its own.
function instantiate(class, constructor, ...)
  local make = rawget(class, constructor)
  if make then return (make(...)) end
  if rawget(class, "__members") then return (enum_by_value(class, (...))) end
  if not class.__kind then not_implemented("the type of a built-in value cannot be called here") end
  return (exception(class, ...))
end

-- A class that is only known at run time, as a function.
function constructor_of(class, constructor)
  return function(...) return (instantiate(class, constructor, ...)) end
end

-- The class of a NamedTuple: its instances are tuples that also find the class's methods.
function named_tuple(name, fields)
  local made = { __kind = "tuple", __sequence = true, __name = name, __fields = fields }
  function made.__index(items, key)
    if type(key) == "string" then return made[key] end
    return Tuple.__index(items, key)
  end
  return made
end

-- isinstance() for one class.
function isinstance(x, wanted)
  local meta = type(x) == "table" and getmetatable(x)
  while meta do
    if meta == wanted then return true end
    meta = meta.__base
  end
  return false
end

-- isinstance() for a tuple of classes.
function isinstance_any(x, classes)
  for i = 0, classes.n - 1 do
    if isinstance(x, classes[i]) then return true end
  end
  return false
end

-- issubclass() for one class.
function is_subclass(child, parent)
  while child and child ~= parent do child = child.__base end
  return child ~= nil
end

-- issubclass() for a tuple of classes.
function is_subclass_any(child, classes)
  for i = 0, classes.n - 1 do
    if is_subclass(child, classes[i]) then return true end
  end
  return false
end

-- Whether a value's class has all that a protocol names. Each such class is marked as it is made.
function fits(x, mark)
  return class_of(x)[mark] == true
end

-- type(x)
function type_of(x)
  local meta = type(x) == "table" and getmetatable(x)
  if meta and (meta.__class or meta.__fields) then return meta end
  return built_in_type(type_name(x))
end

-- The one table that stands for a built-in class such as int.
do
  local known = {}

  function built_in_type(name)
    known[name] = known[name] or { __name = name }
    return known[name]
  end
end

-- A class itself, or the class of an instance.
function class_or_type(x)
  return rawget(x, "__class") or getmetatable(x)
end

-- class.__qualname__
function qualified_name(class)
  return rawget(class, "__qualname") or class.__name
end

-- str() of a class. Only the program's own classes have a module.
function class_text(class)
  if rawget(class, "__members") then return "<enum '" .. class.__name .. "'>" end
  local module = rawget(class, "__module")
  return "<class '" .. (module and module .. "." or "") .. qualified_name(class) .. "'>"
end

-- Checks what a class's decorator has given. The program's code was compiled for the class itself.
function same_class(result, class)
  if not rawequal(result, class) then not_implemented("a class's decorator has to return that class") end
end

-- Notes a new class in one of its bases, in a program that asks for `__subclasses__()`.
function add_subclass(base, child)
  base.__children = subclasses(base)
  list_append(base.__children, child)
end

-- class.__subclasses__()
function subclasses(base)
  return list_copy(rawget(base, "__children") or list_of())
end

-- id(x), for a value that has an identity.
do
  local numbers, count = setmetatable({}, { __mode = "k" }), 0

  function identity(x)
    if not numbers[x] then count, numbers[x] = count + 1, count + 1 end
    return numbers[x]
  end
end

-- isinstance(x, Sized)
function is_sized(x)
  local meta = class_of(x)
  if type(plain(x)) == "string" or meta.__sequence or meta.__keyed or meta.__view then return true end
  return meta.__len__ ~= nil
end

-- isinstance(x, Iterable). A built-in iterator is a Lua function that Python cannot call.
function is_iterable(x)
  if type(x) == "function" then return not callable(x) end
  local meta = class_of(x)
  if meta.__iter__ or meta.__kind == "generator" or is_class(x) and rawget(x, "__members") then return true end
  return is_sized(x) and not meta.__len__
end

-- super().__str__(), where no class of the program's comes next.
function inherited_text(x)
  return (class_of(x).__kind == "exception" and exception_text or repr)(x)
end
