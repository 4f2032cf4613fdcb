-- Enums. A member is an instance with a `name` and a `value`.

-- The base of enum classes.
Enum = class("Enum")
Enum.__kind = "enum"

-- An enum whose members behave as their int values.
IntEnum = class("IntEnum", Enum)
IntEnum.__mixed = true

-- An enum whose members behave as their str values.
StrEnum = class("StrEnum", Enum)
StrEnum.__mixed = true

-- An enum class. Its members are added by enum_member.
function enum(name, base)
  local made = class(name, base)
  made.__members, made.__by_name, made.__by_value = list_of(), {}, {}
  return made
end

-- Adds a member. A second name for the same value is an alias of the first.
function enum_member(owner, name, value)
  local member = enum_find(owner, value)
  if not member then
    member = setmetatable({ name = name, value = value }, owner)
    list_append(owner.__members, member)
    if type(value) ~= "number" and type(value) ~= "string" then
      owner.__has_objects = true
    elseif value == value then
      owner.__by_value[value] = member
    end
  end
  owner.__by_name[name] = member
  return member
end

-- Runs an enum's __init__ on each member, with the member's value, or its items if that is a tuple.
function enum_initialise(class)
  local members = class.__members
  class.__members = list_of() -- each joins once it is initialised
  for i = 0, members.n - 1 do
    local member, value = members[i], members[i].value
    if kind_of(value) == "tuple" then member:__init__(spread(value)) else member:__init__(value) end
    list_append(class.__members, member)
  end
end

-- The member that has a value, or nil.
function enum_find(owner, value)
  if not owner.__has_objects and type(value) ~= "table" then return owner.__by_value[plain(value)] end
  local members = owner.__members
  for i = 0, members.n - 1 do
    if members[i].value == value or eq(members[i].value, value) then return members[i] end
  end
end

-- Color(value)
function enum_by_value(owner, value)
  if class_of(value) == owner then return value end
  return enum_find(owner, value) or enum_missing(owner, value, repr)
end

-- Color(value) for an int or a str that `__by_value` lacks.
function enum_by_plain_value(owner, value, show)
  return owner.__has_objects and enum_find(owner, value) or enum_missing(owner, value, show)
end

-- A flag makes a member for the value. Any other enum raises.
function enum_missing(owner, value, show)
  return owner.__combine and owner:__combine(value)
    or fail(ValueError, show(value) .. " is not a valid " .. (rawget(owner, "__qualname") or owner.__name))
end

-- Color[name]
function enum_by_name(owner, name)
  return owner.__by_name[name] or fail(KeyError, name)
end

-- str() of a member of an enum that lists int or str among its bases.
function enum_text(member)
  return getmetatable(member).__name .. "." .. member.name
end

-- format() of such a member.
function enum_format(member, spec)
  return (format_simple(member:__str__(), spec))
end
