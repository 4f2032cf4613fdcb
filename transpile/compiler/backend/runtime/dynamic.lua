-- Values of type Any: checked where they enter typed code, and asked for attributes by name.

-- Where a value fails to have a type, as a path such as "[2]['x']", and what is there. Nil if it has the type.
-- A type is the name of a kind, or a table: its name, its form, and then its parts.
do
  local function in_items(x, wanted, is_fixed)
    for i = 0, x.n - 1 do
      local path, found = misfit(x[i], wanted[is_fixed and i + 3 or 3])
      if path then return "[" .. i .. "]" .. path, found end
    end
  end

  local function at_key(key, value, wanted)
    local path, found = misfit(unboxed(value), wanted)
    if not path then return nil end
    return "[" .. (type(key) == "string" and "'" .. key .. "'" or type(key) == "number" and key or "...") .. "]" .. path, found
  end

  local function in_entries(x, keys, values)
    for key, value in dict_walk(x) do
      if misfit(unboxed(key), keys) then return ".keys()", unboxed(key) end
      local path, found = at_key(key, value, values)
      if path then return path, found end
    end
  end

  local function in_record(x, wanted)
    for i = 3, #wanted, 2 do
      local value = x[wanted[i]]
      if value ~= nil then
        local path, found = at_key(wanted[i], value, wanted[i + 1])
        if path then return path, found end
      end
    end
  end

  local function in_union(x, wanted)
    local deepest, culprit = "", x
    for i = 3, #wanted do
      local path, found = misfit(x, wanted[i])
      if not path then return nil end
      if #path > #deepest then deepest, culprit = path, found end
    end
    return deepest, culprit
  end

  local function in_iterable(x, wanted, kind)
    local meta = class_of(x)
    if meta.__sequence then return in_items(x, wanted) end
    if meta.__keyed then return in_entries(in_order(x), wanted[3], "object") end
    if kind == "str" then return misfit(x, wanted[3]) end
    if type(x) == "number" or type(x) == "boolean" or x == nil then return "", x end
  end

  function misfit(x, wanted)
    local kind = kind_of(x)
    if kind == wanted or wanted == "object" or (x == nil and wanted == "None") then return nil end
    if type(wanted) == "string" then
      kind = kind_of(plain(x))
      if kind == wanted or (kind == "int" and wanted == "float") then return nil end
      return "", x
    end
    local form = wanted[2]
    if form == "union" then return in_union(x, wanted) end
    if form == "iterable" then return in_iterable(x, wanted, kind) end
    if form == "instance" and class_of(x)[wanted[3]] then return nil end
    if form == "class" and is_class(x) and (not wanted[3] or x[wanted[3]]) then return nil end
    if form == "function" and (kind == form or is_class(x) or class_of(x).__call) then return nil end
    if form == "sdk" and kind == "object" then return nil end
    if form == "fixed tuple" and kind == "tuple" and x.n == #wanted - 2 then return in_items(x, wanted, true) end
    if form == "record" and kind == "dict" then return in_record(x, wanted) end
    if form == "set" and kind == "frozenset" then kind = form end
    if form ~= kind then return "", x end
    if kind == "dict" or kind == "set" then return in_entries(x, wanted[3], wanted[4] or "object") end
    return in_items(x, wanted)
  end
end

-- The value, once it is known to have the type. `place` says what it is for.
function expect(x, wanted, place)
  local path, found = misfit(x, wanted)
  if not path then return x end
  local name = found == nil and "None" or type_name(found)
  if kind_of(found) == "tuple" then name = "a tuple of " .. found.n end
  fail(TypeError, (place or "") .. "expected " .. (type(wanted) == "table" and wanted[1] or wanted) .. ", got " .. name
    .. (path == "" and "" or " at " .. path))
end

-- An iterator whose items are checked as they come. Any other iterable has been checked whole.
function expect_items(source, wanted)
  if type(source) ~= "function" then return source end
  return function()
    local item = source()
    if item ~= nil then expect(unboxed(item), wanted) end
    return item
  end
end

-- A function whose results are checked. The same function and type always give the same one.
do
  local made = {}

  function expect_results(f, wanted)
    if not f then return nil end
    made[wanted] = made[wanted] or setmetatable({}, { __mode = "k" })
    made[wanted][f] = made[wanted][f] or function(...) return (expect(f(...), wanted)) end
    return made[wanted][f]
  end
end

-- A value whose items are about to be taken in order.
function in_order(x)
  local kind = kind_of(x)
  if (kind == "set" or kind == "frozenset") and x[ORDER].n > 1 then
    not_implemented("the order of a set would show here: use sorted(items), or annotate it as a set")
  end
  return x
end

-- Whether a value is a class.
function is_class(x)
  return type(x) == "table" and (rawget(x, "__class") == x or rawget(x, "__fields") ~= nil)
end

-- What the class of an instance holds under one of the compiler's own keys.
function instance_mark(x, key)
  return class_of(x)[key]
end

-- The same, of a value that may be a class itself.
function class_mark(x, key)
  return is_class(x) and x[key]
end

-- An attribute that no class declares. With no default, a missing one raises.
function extra_attribute(owner, name, default)
  local value = type(owner) == "table" and rawget(owner, "extra " .. name)
  if value or (value == false and type(owner) == "table") then return unboxed(value) end
  local kind = kind_of(owner)
  local is_special = name:sub(1, 2) == "__"
    and (kind == "function" or kind == "generator" or is_class(owner) or class_of(owner).__view)
  if is_special or kind == "function" and (" args cache_clear cache_info func keywords "):find(" " .. name .. " ", 1, true)
    and type_name(owner) ~= "function" then
    not_implemented("the attribute '" .. name .. "' of this object is not known here")
  end
  if default ~= ABSENT then return default end
  if is_class(owner) then fail(AttributeError, "type object '" .. owner.__name .. "' has no attribute '" .. name .. "'") end
  fail(AttributeError, "'" .. type_name(owner) .. "' object has no attribute '" .. name .. "'")
end

-- Assigns an attribute that no class declares.
function set_extra_attribute(owner, name, value)
  local meta = class_of(owner)
  if is_class(owner) or type(owner) == "function" then
    not_implemented("a class or a function cannot be given the new attribute '" .. name .. "'")
  end
  if not meta.__class or meta.__closed then
    fail(AttributeError, "'" .. type_name(owner) .. "' object has no attribute '" .. name .. "'")
  end
  rawset(owner, "extra " .. name, boxed(value))
end

-- isinstance() where the class, or the tuple of them, is Any. A built-in class is only a function here.
function isinstance_of_any(x, wanted)
  if is_class(wanted) then return isinstance(x, wanted) end
  if kind_of(wanted) ~= "tuple" then not_implemented("isinstance() needs a built-in class by its name") end
  for i = 0, wanted.n - 1 do
    if isinstance_of_any(x, wanted[i]) then return true end
  end
  return false
end
