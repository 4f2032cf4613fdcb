-- The first function that was made for a builtin, or for a method of one container.
do
  local made = setmetatable({}, { __mode = "k" })

  function interned(owner, name, fresh)
    local known = made[owner] or {}
    made[owner], known[name] = known, known[name] or fresh
    return known[name]
  end
end
