-- enum.Flag. Each value has one member, made when it is first needed, so members compare by identity.

-- The base of flag classes.
Flag = class("Flag", Enum)
do
  local function with_value(owner, value)
    return owner.__by_value[value] or enum_by_value(owner, value)
  end

  local function all_bits(owner)
    local bits = 0
    for _, member in pairs(owner.__by_name) do bits = bits | member.value end
    return bits
  end

  local function parts(self)
    local members, found = self.__members, list_of()
    for i = 0, members.n - 1 do
      if self.value & members[i].value ~= 0 then list_append(found, members[i]) end
    end
    return found
  end

  -- The member for a value that has no name of its own. An IntFlag keeps bits that no member has.
  function Flag.__combine(owner, value)
    value = plain(value)
    if kind_of(value) ~= "int" then return nil end
    local known, span = all_bits(owner), 1
    while span <= known or owner.__mixed and span <= -value do span = exact_add(span, span) end
    local given = value
    if value < 0 then value = exact_add(span, value) end
    if not owner.__mixed and (value < 0 or value & ~known ~= 0) then
      fail(ValueError, "<flag '" .. owner.__name .. "'> invalid value " .. repr(given))
    end
    if owner.__by_value[value] then return owner.__by_value[value] end
    local member, names, left = setmetatable({ value = value }, owner), {}, value
    local found = parts(member)
    for i = 0, found.n - 1 do names[i + 1], left = found[i].name, left & ~found[i].value end
    if found.n > 0 then member.name = table.concat(names, "|") .. (left ~= 0 and "|" .. repr(left) or "") end
    owner.__by_value[value] = member
    return member
  end

  local function operator(apply)
    return function(self, other)
      local owner = getmetatable(self)
      if class_of(other) == owner then return with_value(owner, apply(self.value, other.value)) end
      if not owner.__mixed or kind_of(plain(other)) ~= "int" then return NotImplemented end
      return with_value(owner, apply(self.value, plain(other)))
    end
  end

  Flag.__or__ = operator(function(a, b) return a | b end)
  Flag.__and__ = operator(function(a, b) return a & b end)
  Flag.__xor__ = operator(function(a, b) return a ~ b end)
  Flag.__ror__, Flag.__rand__, Flag.__rxor__ = Flag.__or__, Flag.__and__, Flag.__xor__

  function Flag:__invert__()
    local owner, members, singles = getmetatable(self), self.__members, 0
    for i = 0, members.n - 1 do singles = singles | members[i].value end
    return with_value(owner, owner.__mixed and ~self.value or singles & ~self.value)
  end

  function Flag:__contains__(other)
    if class_of(other) ~= getmetatable(self) then unsupported("in", other, self) end
    return self.value & other.value == other.value
  end

  function Flag:__bool__() return self.value ~= 0 end
  function Flag:__iter__() return iter(parts(self)) end
  function Flag:__len__() return parts(self).n end

  function Flag:__str__()
    if self.__mixed then return repr(self.value) end
    return self.__name .. (self.name and "." .. self.name or "(" .. repr(self.value) .. ")")
  end

  function Flag:__repr__()
    return "<" .. self.__name .. (self.name and "." .. self.name or "") .. ": " .. repr(self.value) .. ">"
  end
end

-- A flag whose members behave as their int values.
IntFlag = class("IntFlag", Flag)
IntFlag.__mixed = true

-- Adds a member. Going through the class gives only those of a single bit.
function flag_member(owner, name, value)
  if value < 0 then not_implemented("a flag's value cannot be negative here") end
  local member = owner.__by_value[value]
  if not member then
    member = setmetatable({ name = name, value = value }, owner)
    owner.__by_value[value] = member
    if value ~= 0 and value & (value - 1) == 0 then list_append(owner.__members, member) end
  end
  owner.__by_name[name] = member
  return member
end
