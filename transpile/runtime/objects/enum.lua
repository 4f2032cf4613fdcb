-- An enum class. Its members are added by enum_member.
function enum(name, base)
  local made = class(name, base)
  made.__members, made.__by_name, made.__by_value = list_of(), {}, {}
  return made
end
