-- format() of such a member.
function enum_format(member, spec)
  return (format_simple(member:__str__(), spec))
end
