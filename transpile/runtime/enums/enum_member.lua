-- Adds a member. A second name for the same value is an alias of the first.
function enum_member(owner, name, value)
  local member = enum_find(owner, value)
  if not member then
    member = setmetatable({ name = name, value = value }, owner)
    list_append(owner.__members, member)
    if math.type(value) == "integer" or type(value) == "string" then owner.__by_value[value] = member end
  end
  owner.__by_name[name] = member
  return member
end
