-- What every value has: its kind, its truth, and the ways to hold None.

-- Stands for None where nil cannot be stored: in dicts, and as an iterator's item.
NONE = {}

-- Stands for an argument that was not given, where None is a value.
ABSENT = {}

-- What an operator method returns to let the other operand try.
NotImplemented = setmetatable({}, { __repr__ = function() return "NotImplemented" end })

-- A value as dicts and iterators hold it.
function boxed(value)
  if value == nil then return NONE end
  return value
end

-- The value that a dict's entry or an iterator's item stands for.
function unboxed(item)
  if item == NONE then return nil end
  return item
end

-- The metatable that holds a value's methods, or an empty table if it has none.
do
  local bare = {}

  function class_of(x)
    return type(x) == "table" and getmetatable(x) or bare
  end
end

-- Whether a value is an int, of any size, or a float.
function is_number(x)
  return type(x) == "number" or class_of(x).__kind == "int"
end

-- Which of Python's built-in types a value is, or "object".
function kind_of(x)
  local kind = type(x)
  if kind == "table" then
    local meta = getmetatable(x)
    return meta and meta.__kind or "object"
  end
  if kind == "number" then return math.type(x) == "integer" and "int" or "float" end
  if kind == "string" then return x:byte() == 255 and "bytes" or "str" end
  if kind == "boolean" then return "bool" end
  if kind == "nil" then return "NoneType" end
  return kind == "function" and kind or "object"
end

-- type(x).__name__
function type_name(x)
  if type(x) == "function" and function_names[x] then
    return function_names[x].kind or not_implemented("the type of this iterator has no name here")
  end
  return type(x) == "table" and rawget(x, "__class") == x and "type" or class_of(x).__name or kind_of(x)
end

-- The number or string behind a bool or a member of an IntEnum or StrEnum; otherwise the value itself.
function plain(x)
  if x == true then return 1 end
  if x == false then return 0 end
  if class_of(x).__mixed then return x.value end
  return x
end

-- A builtin that takes numbers or strings, for a caller that may give it bools or members of enums.
function on_plain(builtin)
  return function(...)
    local args = table.pack(...)
    for i = 1, args.n do args[i] = plain(args[i]) end
    return (builtin(table.unpack(args, 1, args.n)))
  end
end

-- bool(x)
function truthy(x)
  if not x or x == 0 or x == "" or x == "\xFF" then return false end
  local meta = type(x) == "table" and getmetatable(x)
  if not meta then return true end
  if meta.__bool__ then return meta.__bool__(x) end
  if meta.__len__ then return sized(meta.__len__(x)) ~= 0 end
  if meta.__sequence then return x.n ~= 0 end
  if meta.__keyed then return x[ORDER].n ~= 0 end
  return not meta.__mixed or truthy(x.value)
end
