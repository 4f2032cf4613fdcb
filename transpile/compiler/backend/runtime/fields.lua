-- Fields that may be missing, and the fields of dataclasses.

-- Reads a field that may not have been assigned.
function present(owner, name)
  return having(owner, name)[name]
end

-- The owner, once it is known to have the field.
function having(owner, name)
  if not has_field(owner, name) then no_attribute(owner, name) end
  return owner
end

-- Whether a field has been assigned. One that is nil may be marked as None, or have a dataclass's default.
function has_field(owner, name)
  if owner[name] ~= nil then return true end
  local mark = owner["else " .. name]
  if mark ~= NONE then owner[name] = mark end
  return mark ~= nil
end

-- Raises for a field that is missing.
function no_attribute(owner, name)
  local kind = rawget(owner, "__class") and "type object '%s'" or "'%s' object"
  fail(AttributeError, kind:format(owner.__name) .. " has no attribute '" .. name .. "'")
end

-- Says what a field is when it is nil: None, or else a default. Gives the owner.
function marked(owner, name, default)
  owner["else " .. name] = boxed(default)
  return owner
end

-- Gives the owner, marked so that while this field is nil it is None rather than the value of a class behind it.
function hiding(owner, name)
  local meta = getmetatable(owner)
  if meta and not rawget(meta, "__marks") then
    local marks, inherited = {}, meta.__index
    meta.__marks = marks
    function meta.__index(self, key)
      if marks[key] and rawget(self, marks[key]) == NONE then return nil end
      return inherited[key]
    end
  end
  if meta then meta.__marks[name] = "else " .. name end
  return marked(owner, name)
end

-- Before `del owner.name`: a value that the owner only inherits is not its own to delete.
function deletable(owner, name)
  if rawget(owner, name) == nil then no_attribute(owner, name) end
  owner["else " .. name] = nil
end

-- Reads what is a field in some classes and a property in others. `read` checks a field that may be missing.
function get_member(owner, name, getter, read)
  if rawget(owner, "__class") then return (present(owner, name)) end
  local class = getmetatable(owner)
  if class[getter] then return (class[getter](owner)) end
  for position, field in ipairs(class.__fields or {}) do
    if field == name then return owner[position - 1] end
  end
  if read then return (read(owner, name)) end
  return owner[name]
end

-- Assigns what is a field in some classes and a property in others.
function set_member(owner, name, setter, value)
  if owner[setter] then
    owner[setter](owner, value)
  else
    owner[name] = value
  end
end

-- Reads a property for a class pattern: ABSENT if that raises AttributeError.
function unless_missing(read, ...)
  local ok, value = attempt(read, ...)
  if ok then return value end
  if not isinstance(value, AttributeError) then raise(value, true) end
  return ABSENT
end

-- The tuple that a dataclass compares as, or that of some of its fields.
function compared_fields(instance, names)
  names = names or getmetatable(instance).__compared
  if names.check then names.check(instance) end
  local values = { n = #names }
  for i = 1, #names do values[i - 1] = instance[names[i]] end
  return setmetatable(values, Tuple)
end

-- The tuple that a dataclass hashes as.
function hashed_fields(instance)
  local names = getmetatable(instance).__hashed
  return compared_fields(instance, names ~= true and names)
end

-- The names of a dataclass's fields, where some may not have been assigned.
function checked_fields(names)
  function names.check(instance)
    for i = 1, #names do having(instance, names[i]) end
  end
  return names
end

-- The names of a dataclass's fields, where a subclass makes one of them a property.
function computed_field(names, name, getter)
  local others = names.check
  function names.check(instance)
    if instance[getter] then instance[name] = instance[getter](instance) end
    if others then others(instance) end
  end
  return names
end

-- dataclasses.is_dataclass(x)
function is_record(x)
  return (is_class(x) and x or class_of(x)).__stored ~= nil
end

-- dataclasses.fields(x)
do
  local Field = class("Field")

  function record_fields(x)
    if not is_record(x) then fail(TypeError, "must be called with a dataclass type or instance") end
    local found = { n = #x.__stored }
    for i, name in ipairs(x.__stored) do found[i - 1] = setmetatable({ name = name, ["extra name"] = name }, Field) end
    return setmetatable(found, Tuple)
  end
end

-- dataclasses.replace(original, **changes), where only running can tell the class or the changes.
function replaced(original, changes)
  local names = class_of(original).__given or fail(TypeError, "replace() should be called on dataclass instances")
  local values = compared_fields(original, names)
  changes = changes or dict_new()
  for i, name in ipairs(names) do
    if changes[name] == nil then dict_setitem(changes, name, values[i - 1]) end
  end
  return (call_any(getmetatable(original), list_of(), changes))
end

-- vars(x), as a new dict. The class lists its instances' attributes, in the order in which they get them.
function instance_dict(x)
  local meta = class_of(x)
  if not meta.__class then fail(TypeError, "vars() argument must have __dict__ attribute") end
  local names, made = meta.__attributes, dict_new()
  local values = names and compared_fields(x, names)
  for i, name in ipairs(names or {}) do dict_setitem(made, name, values[i - 1]) end
  for key in next, x do
    names = (made[key] ~= nil or key:sub(1, 5) == "else ") and names
  end
  if not names then not_implemented("vars() needs every attribute to be first assigned in __init__") end
  return made
end
