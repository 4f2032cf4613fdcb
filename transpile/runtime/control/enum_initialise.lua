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
