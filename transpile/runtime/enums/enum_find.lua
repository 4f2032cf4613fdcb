-- The member that has a value, or nil.
function enum_find(owner, value)
  local members = owner.__members
  local is_simple = type(value) == "number" or type(value) == "string"
  for i = 0, members.n - 1 do
    local other = members[i].value
    if other == value or (not is_simple or type(other) == "boolean" or type(other) == "table") and eq(other, value) then
      return members[i]
    end
  end
end
