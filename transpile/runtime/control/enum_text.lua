-- str() of a member of an enum that lists int or str among its bases.
function enum_text(member)
  return getmetatable(member).__name .. "." .. member.name
end
